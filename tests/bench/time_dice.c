/* Times solving a dice preset on one thread, and then ranking the moves of whole games. */
#include <baseball/baseball.h>

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

enum { GAMES = 100 };

static double now(void)
{
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Plays game `index` by the best move of each ranking, and counts the rankings. */
static bs_status_t play(const bs_dice_solver_t *solver, const bs_dice_rules_t *rules, int index,
                        long *queries, bs_error_t *error)
{
    bs_dice_t *game = NULL;
    bs_status_t status = bs_dice_new(rules, 2, 1, (uint64_t)index, &game, error);
    for (; status == BS_OK && bs_dice_roll(game) == BS_OK; ++*queries) {
        bs_dice_move_t moves[BS_DICE_MOVES_MAX];
        int32_t count = 0;
        status = bs_dice_solver_rank(solver, BS_DICE_MEASURE_WIN, game, moves, NULL,
                                     BS_DICE_MOVES_MAX, &count, error);
        if (status == BS_OK)
            status = bs_dice_play(game, moves[0], error);
    }
    bs_dice_free(game);
    return status;
}

static bs_status_t measure(const bs_dice_rules_t *rules, bs_error_t *error)
{
    bs_dice_solver_t *solver = NULL;
    double start = now();
    bs_status_t status = bs_dice_solver_new(rules, BS_DICE_STRATEGY_OPTIMAL, NULL, &solver, error);
    double solved = now();
    long queries = 0;
    for (int index = 0; index < GAMES && status == BS_OK; index++)
        status = play(solver, rules, index, &queries, error);
    if (status == BS_OK)
        printf("{\"seconds\": %.6g, \"query_seconds\": %.6g, \"first_player_wins\": %.12f}\n",
               solved - start, (now() - solved) / (double)queries,
               bs_dice_solver_first_player_wins(solver));
    bs_dice_solver_free(solver);
    return status;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: time_dice PRESET\n");
        return 2;
    }
    bs_error_t *error = NULL;
    bs_dice_rules_t *rules = NULL;
    bool measured = bs_error_new(&error) == BS_OK &&
                    bs_dice_rules_new(argv[1], &rules, error) == BS_OK &&
                    measure(rules, error) == BS_OK;
    if (!measured)
        fprintf(stderr, "time_dice: %s\n", bs_error_message(error));
    bs_dice_rules_free(rules);
    bs_error_free(error);
    return measured ? 0 : 1;
}
