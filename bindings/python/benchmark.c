/*
 * The C half of benchmark.py. Usage: benchmark AWAY HOME GAMES
 *
 * For each byte of input it plays one batch: with per-game columns for 'c', else totals alone. It
 * answers with the CPU seconds and the home team's runs.
 */
#include <baseball/baseball.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void require(int holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "benchmark: cannot %s\n", what);
        exit(1);
    }
}

static int64_t read_file(void *file, char *buffer, size_t size)
{
    size_t length = fread(buffer, 1, size, file);
    return ferror(file) ? -1 : (int64_t)length;
}

static bs_roster_t *read_roster(const char *path)
{
    FILE *stream = fopen(path, "rb");
    bs_team_file_t *file = NULL;
    bs_roster_t *roster = NULL;
    require(stream && bs_team_file_new_stream(read_file, stream, &file, NULL) == BS_OK &&
                bs_roster_new(file, NULL, &roster, NULL) == BS_OK,
            "read a team");
    bs_team_file_free(file);
    fclose(stream);
    return roster;
}

/* Like Python, it allocates and frees the columns within the time. */
static void time_batch(const bs_matchup_t *matchup, size_t games, size_t column_count)
{
    uint64_t totals[BS_TOTALS];
    int32_t *columns[BS_COLUMNS] = {NULL};
    clock_t start = clock();
    int32_t *table = malloc(column_count * games * sizeof *table + 1);
    require(table != NULL, "allocate the columns");
    for (size_t column = 0; column < column_count; column++)
        columns[column] = table + column * games;
    bs_status_t status =
        bs_batch_run(matchup, 1, 0, games, totals, BS_TOTALS, columns, column_count, NULL, NULL);
    require(status == BS_OK, "play the batch");
    free(table);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%.6f %" PRIu64 "\n", seconds, totals[BS_TOTAL_HOME_RUNS]);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    require(argc == 4, "run without AWAY HOME GAMES");
    bs_roster_t *away = read_roster(argv[1]), *home = read_roster(argv[2]);
    size_t games = strtoul(argv[3], NULL, 10);
    bs_rules_t *rules = NULL;
    bs_matchup_t *matchup = NULL;
    require(bs_rules_new("mlb", &rules, NULL) == BS_OK &&
                bs_matchup_new(bs_roster_team(away), bs_roster_team(home), rules, &matchup, NULL) ==
                    BS_OK,
            "make the matchup");

    for (int request = getchar(); request != EOF; request = getchar())
        time_batch(matchup, games, request == 'c' ? BS_COLUMNS : 0);

    bs_matchup_free(matchup);
    bs_rules_free(rules);
    bs_roster_free(home);
    bs_roster_free(away);
    return 0;
}
