/* `baseball lineup`: the batting orders that score most. */
#include "commands.h"
#include "frame/table.h"
#include "frame/work.h"
#include "teams.h"

#include <baseball/lineup.h>

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TOP = 5 };

static void fix_slot(bs_search_t *search, const teams_t *teams, const char *setting)
{
    const char *equals = strrchr(setting, '='); /* A name may have one too. */
    if (!equals)
        fail("--fix: expected NAME=SLOT, not '%s'", setting);
    char *name = text_of("%.*s", (int)(equals - setting), setting);
    char *source = text_of("--fix %s", setting);
    int32_t slot = require_integer(source, equals + 1, 1, bs_team_size(team_of(teams, 0)));
    int32_t batter = 0;
    check_in(source, bs_roster_find(teams->rosters[0], name, &batter, failure()));
    check_in(source, bs_search_fix(search, batter, slot - 1, failure()));
    free(source);
    free(name);
}

static bs_search_t *read_search(const arguments_t *arguments, const teams_t *teams)
{
    bs_search_t *search = NULL;
    int32_t top = flag_integer(arguments, "top", 1, BS_SEARCH_TOP_MAX, DEFAULT_TOP);
    check(bs_search_new(team_of(teams, 0), teams->rules.baseball, &search, failure()));
    check(bs_search_set_top(search, top, failure()));
    check(bs_search_set_seed(search, flag_seed(arguments)));
    const char *setting = NULL;
    for (int position = 0; (setting = next_flag(arguments, "fix", &position)) != NULL;)
        fix_slot(search, teams, setting);
    return search;
}

static json_t *order_json(const bs_team_t *team, const int32_t *order, double runs)
{
    return json_pack("{so sf}", "order", batters_json(team, order), "expected_runs", runs);
}

static void print_json(const bs_ranking_t *ranking, const teams_t *teams)
{
    const bs_team_t *team = team_of(teams, 0);
    object_t out = begin_with_teams(teams);
    put(&out, "exhaustive", json_boolean(bs_ranking_is_exhaustive(ranking)));
    put(&out, "given", order_json(team, NULL, bs_ranking_given_runs(ranking)));
    list_begin(&out, "best");
    for (int32_t rank = 0; rank < bs_ranking_size(ranking); rank++) {
        int32_t order[BS_TEAM_MAX];
        bs_ranking_order(ranking, rank, order, BS_TEAM_MAX);
        put(&out, NULL, order_json(team, order, bs_ranking_runs(ranking, rank)));
    }
    list_end(&out);
    end_with_rules(&out, &teams->rules);
}

static void print_best(const bs_ranking_t *ranking, const bs_team_t *team)
{
    int32_t order[BS_TEAM_MAX];
    bs_ranking_order(ranking, 0, order, BS_TEAM_MAX);
    table_t *table = table_new("rl");
    table_headings(table, "Slot\tGiven\tBest");
    for (int32_t slot = 0; slot < bs_team_size(team); slot++) {
        table_row(table, PLAIN);
        table_cell(table, "%d", slot + 1);
        table_cell(table, "%s", batter_name(team, slot));
        table_cell(table, "%s", batter_name(team, order[slot]));
        table_style(table, order[slot] == slot ? PLAIN : GREEN);
    }
    double given = bs_ranking_given_runs(ranking), best = bs_ranking_runs(ranking, 0);
    table_row(table, BOLD);
    table_cell(table, "Runs");
    table_cell(table, "%.4f", given);
    table_cell(table, "%.4f (%+.4f)", best, best - given);
    table_finish(table);
}

static void print_ranking(const bs_ranking_t *ranking, int32_t size)
{
    table_t *table = table_new("rrrl");
    table_headings(table, "Rank\tRuns\tGain\tOrder, by given slot");
    for (int32_t rank = 0; rank < bs_ranking_size(ranking); rank++) {
        int32_t order[BS_TEAM_MAX];
        char slots[3 * BS_TEAM_MAX] = "";
        bs_ranking_order(ranking, rank, order, BS_TEAM_MAX);
        for (int32_t slot = 0; slot < size; slot++)
            append(slots, sizeof slots, "%s%*d", slot ? " " : "", size > 9 ? 2 : 1,
                   order[slot] + 1);
        table_row(table, PLAIN);
        table_cell(table, "%d", rank + 1);
        table_cell(table, "%.4f", bs_ranking_runs(ranking, rank));
        table_cell(table, "%+.4f", bs_ranking_runs(ranking, rank) - bs_ranking_given_runs(ranking));
        table_cell(table, "%s", slots);
    }
    putchar('\n');
    table_finish(table);
}

static void print_lineups(const bs_ranking_t *ranking, const teams_t *teams, bool has_fixed_slots)
{
    print_title(&teams->rules, "%s: the batting order with the most expected runs",
                teams->names[0]);
    print_best(ranking, team_of(teams, 0));
    if (bs_ranking_size(ranking) > 1)
        print_ranking(ranking, bs_team_size(team_of(teams, 0)));
    if (bs_ranking_is_exhaustive(ranking))
        printf("\nEvery order%s was tried.\n", has_fixed_slots ? " with those fixed slots" : "");
    else
        printf("\nThis search is not exhaustive: with more than %d free batters it may miss a\n"
               "better order. Try another --seed, or --fix some slots.\n",
               BS_SEARCH_EXHAUSTIVE_MAX);
}

static void run(const arguments_t *arguments)
{
    teams_t teams = teams_read(arguments);
    bs_search_t *search = read_search(arguments, &teams);
    work_t work;
    bs_ranking_t *ranking = NULL;
    work_begin(&work, arguments, "Searching");
    check(bs_search_run(search, work.job, &ranking, failure()));
    work_end(&work);
    if (has_flag(arguments, "json"))
        print_json(ranking, &teams);
    else
        print_lineups(ranking, &teams, has_flag(arguments, "fix"));
    bs_ranking_free(ranking);
    bs_search_free(search);
    teams_free(&teams);
}

static const flag_t flags[] = {
    {"top", "K", "how many orders to list (default: 5)", NULL},
    {"fix", "NAME=SLOT", "keep a batter in a slot, from 1; may be repeated", NULL},
    SEED_FLAG,
    JSON_FLAG,
    {0},
};

const command_t lineup_command = {
    .name = "lineup",
    .operands = "TEAM",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "the batting orders that score most",
    .description = "Ranks batting orders by exact expected runs. Up to 10 free batters, it tries\n"
                   "every order; beyond that, a seeded local search takes over.",
    .example = "baseball lineup harbor.csv --top 3 --fix Quill=1",
    .groups = {{"Options", flags}, ONE_TEAM_GROUPS, {"Speed", work_flags}},
    .run = run,
};
