/*
 * Solving a turn, from the most points down. The code is written once, for a constant number of
 * lanes, and compiled for each kernel. A lane does the same arithmetic in the same order in all of
 * them, so they agree to the bit.
 */
#include "dice/turn.h"

#include "support/compiler.h"

#include <math.h>
#include <string.h>

BSI_INLINE double larger(double a, double b)
{
    return a > b ? a : b;
}

BSI_INLINE double smaller(double a, double b)
{
    return a < b ? a : b;
}

/* Fills `gain` and `floor`, and stores the highest gain of each lane in `top`. */
BSI_INLINE void find_gains(struct bsi_turn *turn, int lanes, double *restrict top)
{
    double least[BSI_LANES], bust[BSI_LANES], minimum[BSI_LANES];
    for (int lane = 0; lane < lanes; lane++) {
        top[lane] = 0;
        least[lane] = INFINITY;
        bust[lane] = turn->bust[lane];
        minimum[lane] = turn->minimum[lane];
    }
    for (int points = turn->length - 1; points >= 0; points--) {
        double gain[BSI_LANES];
        for (int lane = 0; lane < lanes; lane++) {
            double banked = turn->payoff[points * lanes + lane] - bust[lane];
            gain[lane] = points < minimum[lane] ? 0 : banked;
            top[lane] = larger(top[lane], gain[lane]);
            least[lane] = smaller(least[lane], gain[lane]);
        }
        memcpy(&turn->gain[points * lanes], gain, (size_t)lanes * sizeof(double));
        memcpy(&turn->floor[points * lanes], least, (size_t)lanes * sizeof(double));
    }
}

BSI_INLINE bool beats_floor(const struct bsi_turn *turn, int points, int lanes, const double *gains)
{
    double margin = 0;
    for (int lane = 0; lane < lanes; lane++)
        margin = larger(margin, gains[lane] - turn->floor[points * lanes + lane]);
    return margin > 0;
}

/* No roll can gain more than the top gain times the best chance of surviving it. */
BSI_INLINE int find_horizon(const struct bsi_turn *turn, int lanes, const double *top)
{
    double bound[BSI_LANES];
    for (int lane = 0; lane < lanes; lane++)
        bound[lane] = top[lane] * turn->rolls->survival[turn->rolls->full];
    int low = 0, high = turn->length;
    while (low < high) {
        int middle = (low + high) / 2;
        if (beats_floor(turn, middle, lanes, bound))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Stores the gain of a roll. Keeps that lead only to rows no better than a pass are left out. */
BSI_INLINE void roll(const struct bsi_turn *turn, int layer, int dice, int points, int lanes,
                     double *restrict gains)
{
    int next = turn->rerolls == BS_DICE_UNLIMITED ? 0 : layer - 1;
    int fewest = 1, last = turn->length - 1, horizon = turn->horizon;
    while (fewest <= turn->rolls->full && (next < 0 || turn->live[next][fewest] < points))
        fewest++;
    const struct bsi_roll_table *table = &turn->rolls->useful[fewest][dice];
    const double *rows = bsi_turn_rows(turn, bsi_max(next, 0), lanes);

    double sum[BSI_LANES];
    for (int lane = 0; lane < lanes; lane++)
        sum[lane] = 0;
    for (int i = 0; i < table->count; i++) {
        const struct bsi_roll_class *rolled = &table->classes[i];
        const double *pass = &turn->gain[bsi_min(points + rolled->score, last) * lanes];
        double best[BSI_LANES];
        for (int lane = 0; lane < lanes; lane++)
            best[lane] = pass[lane];
        for (int k = 0; k < rolled->keep_count; k++) {
            int reached = bsi_min(points + rolled->keeps[k].points, horizon);
            const double *row = &rows[(reached * BS_DICE_MAX + rolled->keeps[k].dice - 1) * lanes];
            for (int lane = 0; lane < lanes; lane++)
                best[lane] = larger(best[lane], row[lane]);
        }
        for (int lane = 0; lane < lanes; lane++)
            sum[lane] += rolled->chance * best[lane];
    }
    for (int lane = 0; lane < lanes; lane++)
        gains[lane] = sum[lane];
}

BSI_INLINE void solve_layer(struct bsi_turn *turn, int layer, int lanes)
{
    const int *reach = turn->reach[layer];
    int *live = turn->live[layer], full = turn->rolls->full, furthest = -1;
    double *rows = bsi_turn_rows(turn, layer, lanes);
    for (int dice = 1; dice <= full; dice++) {
        live[dice] = -1;
        furthest = bsi_max(furthest, reach[dice]);
        for (int lane = 0; lane < lanes; lane++)
            rows[(turn->horizon * BS_DICE_MAX + dice - 1) * lanes + lane] = -INFINITY;
    }
    /* Fewer dice come first: keeping a die that scores nothing leads to them at the same points. */
    for (int points = bsi_min(furthest, turn->horizon - 1); points >= 0; points--) {
        for (int dice = 1; dice <= full; dice++) {
            if (points > reach[dice])
                continue;
            double *row = &rows[(points * BS_DICE_MAX + dice - 1) * lanes];
            roll(turn, layer, dice, points, lanes, row);
            if (live[dice] < 0 && beats_floor(turn, points, lanes, row))
                live[dice] = points;
        }
    }
}

BSI_INLINE void solve(struct bsi_turn *turn, int horizon, int lanes)
{
    double top[BSI_LANES];
    find_gains(turn, lanes, top);
    turn->horizon = horizon < 0 ? find_horizon(turn, lanes, top) : horizon;
    for (int layer = 0; layer < bsi_turn_layers(turn); layer++)
        solve_layer(turn, layer, lanes);
}

void bsi_turn_solve(struct bsi_turn *turn, int horizon)
{
    solve(turn, horizon, 1);
}

double bsi_turn_roll(const struct bsi_turn *turn, int rerolls, int dice, int points)
{
    double gain = 0;
    roll(turn, bsi_turn_layer(turn, rerolls), dice, points, 1, &gain);
    return gain;
}

BSI_INLINE void solve_lanes(struct bsi_turn *turn, double *gains)
{
    solve(turn, -1, BSI_LANES);
    roll(turn, bsi_turn_layers(turn) - 1, turn->rolls->full, 0, BSI_LANES, gains);
}

#if BSI_SIMD
__attribute__((target("avx2"))) static void solve_avx2(struct bsi_turn *turn, double *gains)
{
    solve_lanes(turn, gains);
}

__attribute__((target("avx512f"))) static void solve_avx512(struct bsi_turn *turn, double *gains)
{
    solve_lanes(turn, gains);
}
#endif

void bsi_turn_solve_lanes(struct bsi_turn *turn, bs_kernel_t kernel, double gains[BSI_LANES])
{
    switch (kernel) {
#if BSI_SIMD
    case BS_KERNEL_AVX512:
        solve_avx512(turn, gains);
        break;
    case BS_KERNEL_AVX2:
        solve_avx2(turn, gains);
        break;
#endif
    default:
        solve_lanes(turn, gains);
    }
}
