/* `baseball dice play`: a person against a built-in strategy. */
#include "commands.h"
#include "dice/drawing.h"
#include "frame/files.h"
#include "frame/table.h"
#include "frame/work.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PERSON, COMPUTER };
enum { HINTS_SHOWN = 3, REPLY_MAX = 128, PAUSE_NANOSECONDS = 600000000, FRESH_SEEDS = 1000000000 };

typedef struct {
    const arguments_t *arguments;
    rules_t rules;
    bs_dice_t *game;
    bs_dice_strategy_t opponent;
    bs_dice_solver_t *solver;
    bs_dice_solver_t *adviser; /* For hints, if `solver` cannot give them; made when first asked. */
    bool is_live;              /* Whether a person is watching as it happens. */
} session_t;

static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_nsec + (uint64_t)now.tv_sec + (uint64_t)getpid()) % FRESH_SEEDS;
}

static void pause_to_read(const session_t *session)
{
    flush_output();
    if (session->is_live)
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
}

static void print_instructions(void)
{
    puts("  1 1 5    keep those dice, and roll the others (115 will do)\n"
         "  a, all   keep all the dice that score, shown in [brackets]\n"
         "  p, pass  end the turn, and bank its points and all that this roll scores\n"
         "  h, hint  show the best moves\n"
         "  q, quit  leave the game\n\n"
         "A roll that scores nothing is a bust, which loses the points in hand.");
}

static void print_hints(session_t *session)
{
    const bs_dice_solver_t *adviser = session->solver;
    if (session->opponent != BS_DICE_STRATEGY_OPTIMAL) {
        if (!session->adviser)
            session->adviser =
                try_to_solve(session->arguments, &session->rules, BS_DICE_STRATEGY_OPTIMAL);
        adviser = session->adviser;
    }
    if (adviser) {
        advice_t advice = advise(adviser, session->game);
        print_advice(&advice, session->game, HINTS_SHOWN);
        return;
    }
    bs_dice_move_t move = choose_move(session->solver, BS_DICE_STRATEGY_POINTS, session->game);
    print_line(GREEN, "  These rules are too large to solve. For the most points: %s.",
               move_text(move).text);
}

static bs_dice_move_t scoring_dice(const session_t *session)
{
    roll_t roll = last_roll(session->game);
    bs_dice_move_t scoring = BS_DICE_PASS;
    check(bs_dice_score(session->rules.dice, roll.dice, (size_t)roll.count, NULL, &scoring,
                        failure()));
    return scoring;
}

static void print_stakes(const bs_dice_t *game)
{
    bs_dice_t *after = game_after(game, BS_DICE_PASS);
    int32_t rerolls = bs_dice_rerolls_left(game);
    fputs("  ", stdout);
    if (bs_dice_turn_points(game) > 0)
        printf("%s in hand. ", grouped(bs_dice_turn_points(game)).text);
    if (bs_dice_last_result(after) == BS_DICE_RESULT_SHORT)
        printf("You need %s to bank, and have %s.", grouped(bs_dice_minimum(game)).text,
               grouped(bs_dice_last_points(after)).text);
    else
        print(BOLD, "Passing banks %s%s.", grouped(bs_dice_last_points(after)).text,
              bs_dice_winner(after) == PERSON     ? ", and wins"
              : bs_dice_winner(after) == COMPUTER ? ", and loses"
                                                  : "");
    if (rerolls != BS_DICE_UNLIMITED)
        printf(" %d re-roll%s left.", rerolls, plural(rerolls));
    putchar('\n');
    bs_dice_free(after);
}

/* Reads a reply, in lower case and without spaces or commas. Returns false at the end of input. */
static bool read_reply(const session_t *session, char reply[REPLY_MAX])
{
    print(CYAN, "Keep which dice, or pass? ");
    flush_output();
    bool has_line = read_line(stdin, reply, REPLY_MAX) >= 0;
    if (!has_line || !session->is_live)
        print_line(PLAIN, "%s", reply);
    char *to = reply;
    for (const char *from = reply; *from; from++)
        if (!strchr(" \t,", *from))
            *to++ = (char)tolower((unsigned char)*from);
    *to = '\0';
    return has_line;
}

static bool means(const char *reply, const char *word)
{
    return strcmp(reply, word) == 0 || (reply[0] == word[0] && reply[1] == '\0');
}

/* Plays the move that `reply` names, or says why not and returns false. */
static bool try_move(session_t *session, const char *reply)
{
    const char *faces = reply + (strncmp(reply, "keep", 4) == 0 ? 4 : reply[0] == 'k');
    uint64_t move = BS_DICE_PASS; /* Its digits are the dice to keep. */
    if (means(reply, "all")) {
        move = (uint64_t)scoring_dice(session);
    } else if (!means(reply, "pass") && !means(reply, "bank") &&
               (faces[strspn(faces, "123456")] != '\0' || !read_count(faces, 1, 666666, &move))) {
        print_line(RED, "  Type the dice to keep, such as %s, or pass, hint, help or quit.",
                   move_text(scoring_dice(session)).text);
        return false;
    }
    if (bs_dice_play(session->game, (bs_dice_move_t)move, failure()) == BS_OK)
        return true;
    print_line(RED, "  Not allowed: %s.", bs_error_message(failure()));
    return false;
}

/* Shows the roll, and plays the person's move. Returns false if they leave instead. */
static bool hear_person(session_t *session)
{
    draw_roll(last_roll(session->game), scoring_dice(session));
    if (bs_dice_moves(session->game, NULL, 0) == 1) { /* There is nothing to decide. */
        pause_to_read(session);
        check(bs_dice_pass(session->game, failure()));
        return true;
    }
    print_stakes(session->game);
    if (has_flag(session->arguments, "hints"))
        print_hints(session);
    for (;;) {
        char reply[REPLY_MAX];
        if (!read_reply(session, reply) || means(reply, "quit") || strcmp(reply, "exit") == 0)
            return false;
        if (means(reply, "hint"))
            print_hints(session);
        else if (strcmp(reply, "help") == 0 || strcmp(reply, "?") == 0)
            print_instructions();
        else if (try_move(session, reply))
            return true;
    }
}

static void move_computer(session_t *session)
{
    pause_to_read(session);
    print(PLAIN, "  Rolls %-11s", roll_text(last_roll(session->game)).text);
    check(bs_dice_play(session->game,
                       choose_move(session->solver, session->opponent, session->game), failure()));
}

static void print_outcome(const bs_dice_t *game)
{
    const char *ending = bs_dice_last_player(game) == PERSON ? "" : "s";
    const char *subject = bs_dice_last_player(game) == PERSON ? "You" : "It";
    bs_dice_result_t result = bs_dice_last_result(game);
    grouped_t points = grouped(bs_dice_last_points(game));
    if (result == BS_DICE_RESULT_BANKED)
        print_line(GREEN, "  %s bank%s %s.", subject, ending, points.text);
    else if (result == BS_DICE_RESULT_SHORT)
        print_line(RED, "  %s is below the minimum: nothing is banked.", points.text);
    else if (result == BS_DICE_RESULT_BUST && bs_dice_last_points(game) > 0)
        print_line(RED, "  Bust! %s lose%s %s.", subject, ending, points.text);
    else if (result == BS_DICE_RESULT_BUST)
        print_line(RED, "  Bust!");
    else
        print_line(PLAIN, "  %s keep%s %s, for %s in hand.%s", subject, ending,
                   move_text(bs_dice_last_move(game)).text, grouped(bs_dice_turn_points(game)).text,
                   result == BS_DICE_RESULT_HOT_DICE ? " Hot dice!" : "");
}

static void print_totals(const bs_dice_t *game, const char *heading)
{
    putchar('\n');
    print(BOLD, "%-18s", heading);
    printf("You %s, computer %s", grouped(bs_dice_total(game, PERSON)).text,
           grouped(bs_dice_total(game, COMPUTER)).text);
    if (bs_dice_is_final_round(game) && !bs_dice_is_over(game))
        print(RED, "  Last turn!");
    putchar('\n');
}

static void play_game(session_t *session)
{
    bs_dice_t *game = session->game;
    while (!bs_dice_is_over(game)) {
        bool is_person = bs_dice_player(game) == PERSON;
        if (bs_dice_player(game) != bs_dice_last_player(game)) {
            if (bs_dice_last_player(game) == COMPUTER)
                pause_to_read(session);
            print_totals(game, is_person ? "Your turn" : "Computer's turn");
        }
        check(bs_dice_roll(game));
        if (!is_person)
            move_computer(session);
        else if (!hear_person(session))
            break;
        print_outcome(game);
    }
    print_totals(game, !bs_dice_is_over(game)           ? "Left unfinished"
                       : bs_dice_winner(game) == PERSON ? "You win!"
                                                        : "The computer wins");
}

static void run(const arguments_t *arguments)
{
    uint64_t seed = flag_count(arguments, "seed", 0, UINT64_MAX, fresh_seed());
    session_t session = {
        .arguments = arguments,
        .rules = dice_rules_of_flags(arguments),
        .opponent =
            flag_choice(arguments, "against", bs_dice_strategy_name, BS_DICE_STRATEGY_OPTIMAL),
        .is_live = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
    };
    session.solver = solve_for(arguments, &session.rules, session.opponent);
    check(bs_dice_new(session.rules.dice, 2, seed, 0, &session.game, failure()));

    print_title(&session.rules, "To %s against the %s strategy, with seed %" PRIu64,
                grouped((uint64_t)bs_dice_rules_number(session.rules.dice, "target")).text,
                bs_dice_strategy_name(session.opponent), seed);
    print_instructions();
    play_game(&session);

    bs_dice_free(session.game);
    bs_dice_solver_free(session.adviser);
    bs_dice_solver_free(session.solver);
    rules_free(&session.rules);
}

static const flag_t flags[] = {
    {"against", "S", "pass, points or optimal (the default)", bs_dice_strategy_name},
    {"hints", NULL, "show the best moves after every roll", NULL},
    {"seed", "S", "replay the dice of a seed (default: a fresh one)", NULL},
    {0},
};

const command_t dice_play_command = {
    .name = "dice play",
    .operands = "",
    .summary = "play against the computer",
    .description = "Plays a game against the computer, in the terminal. You start.",
    .example = "baseball dice play --rules farkle --against points",
    .groups = {{"Options", flags}, {"Rules", dice_rule_flags}, {"Speed", work_flags}},
    .run = run,
};
