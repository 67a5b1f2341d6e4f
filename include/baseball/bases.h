/**
 * @file
 * The small rules: n-base hits, innings of them, and when a batter sacrifices.
 *
 * Occupied bases are a mask of ::bs_base_bit.
 */
#ifndef BASEBALL_BASES_H
#define BASEBALL_BASES_H

#include <baseball/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The bits of a mask of occupied bases. */
enum bs_base_bit {
    BS_ON_FIRST = 1,  /**< A runner on first. */
    BS_ON_SECOND = 2, /**< A runner on second. */
    BS_ON_THIRD = 4   /**< A runner on third. */
};

/** Makes a mask from `count` base numbers. Each must be 1, 2 or 3, and none may come twice. */
BS_API bs_status_t bs_bases_from_list(const int32_t *list, size_t count, int32_t *bases,
                                      bs_error_t *error);

/**
 * Applies an `n`-base hit (0 to 4) to `bases`: the batter and every runner move `n` bases, and
 * with 0 nothing changes. Stores the runs that score and the bases after.
 */
BS_API bs_status_t bs_hit(int32_t n, int32_t bases, int32_t *runs, int32_t *bases_after,
                          bs_error_t *error);

/**
 * Applies `count` hits to empty bases, as bs_hit() does, and stores the total runs and the bases
 * at the end. It counts no outs.
 */
BS_API bs_status_t bs_inning(const int32_t *hits, size_t count, int64_t *runs, int32_t *bases_after,
                             bs_error_t *error);

/**
 * Whether the classic rule calls for a sacrifice with `outs` (0 to 2) and `bases`: 1 with a runner
 * on second and no outs, or a runner on third and at most one out, else 0.
 */
BS_API int32_t bs_sacrifice_situation(int32_t outs, int32_t bases);

#ifdef __cplusplus
}
#endif

#endif
