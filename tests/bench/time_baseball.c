/*
 * Times one job and prints a line of JSON, for compare.py:
 *
 *   time_baseball games|steps|search|search10|odds PRESET KERNEL THREADS COUNT
 */
#include "fixtures.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Like the baseline, Harbor plays itself, except that classic rules get the classic teams. */
static bs_matchup_t *new_matchup(const char *preset)
{
    if (strcmp(preset, "classic") == 0)
        return matchup_of(harbor_classic(), summit_classic(), rules_of(preset, ""));
    return matchup_of(harbor(), harbor(), rules_of(preset, ""));
}

static void time_games(const char *preset, const bs_job_t *job, uint64_t games)
{
    uint64_t totals[BS_TOTALS];
    double start = now();
    bs_matchup_t *matchup = new_matchup(preset);
    assert_ok(bs_batch_run(matchup, 1, 0, games, totals, BS_TOTALS, NULL, 0, job, NULL));
    printf("{\"seconds\": %.9f, \"result\": [", now() - start);
    for (int total = 0; total < BS_TOTALS; total++)
        printf("%" PRIu64 "%s", totals[total], total + 1 < BS_TOTALS ? ", " : "]}\n");
    bs_matchup_free(matchup);
}

static void time_steps(const char *preset, uint64_t games)
{
    bs_matchup_t *matchup = new_matchup(preset);
    int home_wins = 0;
    double start = now();
    for (uint64_t index = 0; index < games; index++) {
        bs_game_t *game = NULL;
        assert_ok(bs_game_new(matchup, 1, index, &game, NULL));
        assert_ok(bs_game_finish(game));
        home_wins += bs_game_winner(game) == BS_HOME;
        bs_game_free(game);
    }
    printf("{\"seconds\": %.9f, \"result\": %d}\n", now() - start, home_wins);
    bs_matchup_free(matchup);
}

/* Searches for the top ten orders of Harbor, with a tenth batter if asked, `repeats` times. */
static void time_search(const char *preset, const bs_job_t *job, uint64_t repeats, bool ten)
{
    bs_team_t *team = harbor(), *bench = summit();
    if (ten)
        assert_ok(bs_team_add(team, bs_team_batter(bench, 0), NULL));
    bs_team_free(bench);
    bs_rules_t *rules = rules_of(preset, "");
    double start = now(), tenth = 0;
    for (uint64_t i = 0; i < repeats; i++) {
        bs_search_t *search = NULL;
        bs_ranking_t *ranking = NULL;
        assert_ok(bs_search_new(team, rules, &search, NULL));
        assert_ok(bs_search_set_top(search, 10, NULL));
        assert_ok(bs_search_run(search, job, &ranking, NULL));
        tenth = bs_ranking_runs(ranking, 9);
        bs_ranking_free(ranking);
        bs_search_free(search);
    }
    printf("{\"seconds\": %.9f, \"result\": %.17g}\n", (now() - start) / (double)repeats, tenth);
    bs_team_free(team);
    bs_rules_free(rules);
}

/* The mean time of a live query, over every step of `games` games. */
static double time_live_queries(const bs_matchup_t *matchup, const bs_odds_t *odds, uint64_t games)
{
    double seconds = 0, home_win = 0;
    int queries = 0;
    for (uint64_t index = 0; index < games; index++) {
        bs_game_t *game = NULL;
        assert_ok(bs_game_new(matchup, 1, index, &game, NULL));
        for (; !bs_game_is_over(game); bs_game_step(game), queries++) {
            double start = now();
            assert_ok(bs_odds_live(odds, game, NULL, &home_win, NULL, NULL));
            seconds += now() - start;
        }
        bs_game_free(game);
    }
    return seconds / queries;
}

/* From two teams and their rules to the first answer, and then further queries. */
static void time_odds(const char *preset, const bs_job_t *job, uint64_t repeats)
{
    bs_team_t *away = harbor(), *home = summit();
    bs_rules_t *rules = rules_of(preset, "");
    bs_matchup_t *matchup = NULL;
    bs_odds_t *odds = NULL;
    double start = now(), home_win = 0;
    for (uint64_t i = 0; i < repeats; i++) {
        bs_odds_free(odds);
        bs_matchup_free(matchup);
        assert_ok(bs_matchup_new(away, home, rules, &matchup, NULL));
        assert_ok(bs_odds_new(matchup, job, &odds, NULL));
        assert_ok(bs_odds_win(odds, NULL, NULL, &home_win, NULL, NULL));
    }
    double solved = now();
    for (uint64_t i = 0; i < repeats; i++)
        assert_ok(bs_odds_win(odds, NULL, NULL, &home_win, NULL, NULL));
    double first_pitch = (now() - solved) / (double)repeats;
    printf("{\"seconds\": %.9f, \"first_pitch_seconds\": %.9f, \"query_seconds\": %.9f, "
           "\"result\": %.17g}\n",
           (solved - start) / (double)repeats, first_pitch,
           time_live_queries(matchup, odds, 1 + repeats / 20), home_win);
    bs_odds_free(odds);
    bs_matchup_free(matchup);
    bs_team_free(away);
    bs_team_free(home);
    bs_rules_free(rules);
}

int main(int argc, char **argv)
{
    if (argc != 6)
        return 2;
    bs_kernel_t kernel = BS_KERNEL_PORTABLE;
    while (bs_kernel_name(kernel) && strcmp(bs_kernel_name(kernel), argv[3]) != 0)
        kernel++;
    bs_job_t *job = job_of(kernel, (int)strtol(argv[4], NULL, 10));
    uint64_t count = strtoull(argv[5], NULL, 10);
    if (!job)
        puts("{}");
    else if (strcmp(argv[1], "games") == 0)
        time_games(argv[2], job, count);
    else if (strcmp(argv[1], "steps") == 0)
        time_steps(argv[2], count);
    else if (strncmp(argv[1], "search", 6) == 0)
        time_search(argv[2], job, count, strcmp(argv[1], "search10") == 0);
    else
        time_odds(argv[2], job, count);
    bs_job_free(job);
    return 0;
}
