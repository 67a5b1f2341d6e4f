/* `baseball dice match`: a series of refereed games, and its result. */
#include "commands.h"
#include "dice/referee.h"
#include "frame/interrupt.h"
#include "frame/table.h"
#include "frame/work.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_GAMES = 1000, DEFAULT_LIMIT_MS = 1000, LIMIT_MS_MAX = 86400000 };

typedef struct {
    uint64_t games, draws;
    uint64_t wins[2], forfeits[2], by_cause[CAUSES][2];
} tally_t;

static const char *const cause_words[CAUSES] = {"too late", "unreadable", "illegal", "exited"};

static void read_player(player_t *player, const char *label, const char *name)
{
    static const char *const prefixes[] = {
        [BS_DICE_PROTOCOL_PLAIN] = "exec:",
        [BS_DICE_PROTOCOL_SCORES] = "exec-scores:",
    };
    *player = (player_t){.label = label, .name = name};
    for (bs_dice_protocol_t protocol = 0; protocol < LENGTH(prefixes); protocol++) {
        size_t length = strlen(prefixes[protocol]);
        if (strncmp(name, prefixes[protocol], length) == 0) {
            player->is_outside = true;
            player->protocol = protocol;
            process_prepare(&player->process, label, name + length);
            return;
        }
    }
    player->strategy = find_word(bs_dice_strategy_name, name);
    if (player->strategy < 0)
        fail("player %s: expected pass, points, optimal, exec:COMMAND or exec-scores:COMMAND, "
             "not '%s'",
             label, name);
}

/* A's share of the games, with a draw as half a win. */
static double share_of(const tally_t *tally)
{
    return ((double)tally->wins[0] + (double)tally->draws / 2) / (double)tally->games;
}

/* Wilson's 95% interval, which stays sound for few games and one-sided results. */
static void find_interval(const tally_t *tally, double interval[2])
{
    const double z = 1.959963984540054;
    double games = (double)tally->games, share = share_of(tally), pull = z * z / games;
    double centre = (share + pull / 2) / (1 + pull);
    double reach = z * sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull);
    interval[0] = share == 0 ? 0 : centre - reach;
    interval[1] = share == 1 ? 1 : centre + reach;
}

static void count_verdict(tally_t *tally, const verdict_t *verdict, const player_t *players)
{
    int loser = verdict->forfeiter;
    if (loser != BS_NOBODY) {
        cause_t cause = verdict->forfeit.cause;
        tally->forfeits[loser]++;
        if (tally->by_cause[cause][loser]++ == 0) /* One of each kind is enough to debug with. */
            say("%s forfeits game %" PRIu64 " (%s): %s", players[loser].label, tally->games,
                cause_words[cause], verdict->forfeit.reason);
    }
    if (verdict->winner == BS_NOBODY)
        tally->draws++;
    else
        tally->wins[verdict->winner]++;
    tally->games++;
}

static tally_t play_match(referee_t *referee, uint64_t games, work_t *work)
{
    tally_t tally = {0};
    while (tally.games < games) {
        verdict_t verdict = referee_game(referee, tally.games);
        if (interrupted()) {
            say("interrupted after %s of %s games, of which A won %s and B %s",
                grouped(tally.games).text, grouped(games).text, grouped(tally.wins[0]).text,
                grouped(tally.wins[1]).text);
            if (referee->log && referee->log->final_path)
                say("%s was not written", referee->log->name);
            give_up(EXIT_FAILURE);
        }
        count_verdict(&tally, &verdict, referee->players);
        work_progress(work, tally.games, games);
    }
    return tally;
}

static json_t *pair_json(const uint64_t pair[2])
{
    return json_pack("[II]", (json_int_t)pair[0], (json_int_t)pair[1]);
}

static void put_setup(object_t *out, const referee_t *referee, uint64_t games)
{
    put(out, "players",
        json_pack("[oo]", text_value(referee->players[0].name),
                  text_value(referee->players[1].name)));
    put_count(out, "seed", referee->seed);
    put_count(out, "games", games);
}

static void print_json(const tally_t *tally, const referee_t *referee)
{
    double interval[2];
    find_interval(tally, interval);
    json_t *causes = json_object();
    for (cause_t cause = 0; cause < CAUSES; cause++)
        add_member(causes, cause_key(cause), pair_json(tally->by_cause[cause]));
    object_t out = object_begin(stdout);
    put_setup(&out, referee, tally->games);
    put_count(&out, "draws", tally->draws);
    put(&out, "wins", pair_json(tally->wins));
    put(&out, "forfeits", pair_json(tally->forfeits));
    put(&out, "forfeits_by_cause", causes);
    put(&out, "interval", real_list(interval, 2));
    end_with_rules(&out, referee->rules);
}

static void print_tally(const tally_t *tally, const referee_t *referee)
{
    print_title(referee->rules, "%s game%s of seed %" PRIu64 ", seats alternating",
                grouped(tally->games).text, plural(tally->games), referee->seed);
    table_t *table = table_new("llrrl");
    table_headings(table, "\tPlayer\tWins\tForfeits");
    for (int player = 0; player < 2; player++) {
        char causes[256] = "";
        for (cause_t cause = 0; cause < CAUSES; cause++)
            if (tally->by_cause[cause][player] > 0)
                append(causes, sizeof causes, "%s%s %s", *causes ? ", " : "",
                       grouped(tally->by_cause[cause][player]).text, cause_words[cause]);
        table_row(table, PLAIN);
        table_cell(table, "%s", referee->players[player].label);
        table_cell(table, "%s", referee->players[player].name);
        table_cell(table, "%s", grouped(tally->wins[player]).text);
        table_cell(table, "%s", grouped(tally->forfeits[player]).text);
        table_cell(table, "%s", causes);
        table_style(table, RED);
    }
    table_finish(table);
    putchar('\n');
    if (tally->draws > 0)
        printf("%s draw%s, each counted as half a win.\n", grouped(tally->draws).text,
               plural(tally->draws));
    double interval[2];
    find_interval(tally, interval);
    printf("A's share is %.1f%%, with a 95%% interval of %.1f%% to %.1f%%.\n%s\n",
           100 * share_of(tally), 100 * interval[0], 100 * interval[1],
           interval[0] > 0.5   ? "A is the stronger."
           : interval[1] < 0.5 ? "B is the stronger."
                               : "These games do not show which is the stronger.");
}

/* The least that serves both players, or NULL if both are programs. */
static bs_dice_solver_t *solve_for_players(const arguments_t *arguments, const referee_t *referee)
{
    const player_t *a = &referee->players[0], *b = &referee->players[1];
    if (a->is_outside && b->is_outside)
        return NULL;
    return solve_for(arguments, referee->rules,
                     a->strategy > b->strategy ? a->strategy : b->strategy);
}

static output_t open_log(const char *path, const referee_t *referee, uint64_t games)
{
    output_t log = output_open(path);
    object_t entry = object_begin(log.stream);
    put(&entry, "event", text_value("match"));
    put_setup(&entry, referee, games);
    end_with_rules(&entry, referee->rules);
    return log;
}

static void run(const arguments_t *arguments)
{
    const char *log_path = flag_text(arguments, "log", NULL);
    bool logs_to_output = log_path && is_standard_output(log_path);
    if (logs_to_output && has_flag(arguments, "json"))
        fail_usage(arguments->command, "--log and --json cannot both use standard output");
    uint64_t games = flag_count(arguments, "games", 1, INT64_MAX, DEFAULT_GAMES);
    int32_t limit = flag_integer(arguments, "time-limit", 1, LIMIT_MS_MAX, DEFAULT_LIMIT_MS);
    rules_t rules = dice_rules_of_flags(arguments);
    referee_t referee = {
        .rules = &rules,
        .seed = flag_seed(arguments),
        .answer_seconds = limit / 1000.0,
    };
    read_player(&referee.players[0], "A", arguments->operands[0]);
    read_player(&referee.players[1], "B", arguments->operands[1]);
    bs_dice_solver_t *solver = solve_for_players(arguments, &referee);
    referee.solver = solver;

    work_t work;
    work_begin(&work, arguments, "Playing");
    output_t log = {0};
    if (log_path) {
        log = open_log(log_path, &referee, games);
        referee.log = &log;
        work.has_bar = work.has_bar && !is_terminal(fileno(log.stream));
    }
    tally_t tally = play_match(&referee, games, &work);
    if (log_path)
        output_commit(&log);
    work_end(&work);

    if (has_flag(arguments, "json"))
        print_json(&tally, &referee);
    else if (!logs_to_output)
        print_tally(&tally, &referee);
    for (int player = 0; player < 2; player++)
        process_free(&referee.players[player].process);
    bs_dice_solver_free(solver);
    rules_free(&rules);
}

static const flag_t flags[] = {
    {"games", "N", "how many games to play (default: 1000)", NULL},
    SEED_FLAG,
    {"time-limit", "MS", "time for an answer (default: 1000; 5 s for the first)", NULL},
    {"log", "FILE", "write every roll and answer, as JSON Lines", NULL},
    JSON_FLAG,
    {0},
};

const command_t dice_match_command = {
    .name = "dice match",
    .operands = "A B",
    .least_operands = 2,
    .most_operands = 2,
    .operand_choices = bs_dice_strategy_name,
    .summary = "referee games between strategies or your own bots",
    .description = "Referees games between A and B, who take turns to start. A player is pass,\n"
                   "points, optimal, or a program that is started once a game: exec:COMMAND, or\n"
                   "exec-scores:COMMAND for one that is told the scores too.",
    .example = "baseball dice match optimal \"exec:python3 dice_bot.py\" --games 20",
    .groups = {{"Options", flags}, {"Rules", dice_rule_flags}, {"Speed", work_flags}},
    .run = run,
};
