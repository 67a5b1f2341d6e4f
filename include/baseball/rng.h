/**
 * @file
 * Seeded generators. They are for games, not for secrets.
 */
#ifndef BASEBALL_RNG_H
#define BASEBALL_RNG_H

#include <baseball/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A generator. */
typedef struct bs_rng bs_rng_t;

/** One of ::bs_rng_kind. */
typedef int32_t bs_rng_kind_t;

/** The generators. */
enum bs_rng_kind {
    /** xoshiro128++, started from the Philox4x32-10 block of a seed and an index. */
    BS_RNG_MODERN = 0,
    /** x' = (25173 x + 13849) mod 65536. It repeats after 65,536 draws: for the classic report. */
    BS_RNG_CLASSIC = 1
};

/** Sizes for generators. */
enum bs_rng_size {
    BS_RNG_STATE_WORDS = 4 /**< Most words in a generator's state. */
};

/** Makes a generator, seeded as by bs_rng_seed(). */
BS_API bs_status_t bs_rng_new(bs_rng_kind_t kind, uint64_t seed, uint64_t index, bs_rng_t **out,
                              bs_error_t *error);

/** Makes a generator that will give the same draws as `rng`. */
BS_API bs_status_t bs_rng_clone(const bs_rng_t *rng, bs_rng_t **out, bs_error_t *error);

/** Frees `rng`. */
BS_API void bs_rng_free(bs_rng_t *rng);

/** Which generator `rng` is. */
BS_API bs_rng_kind_t bs_rng_kind(const bs_rng_t *rng);

/**
 * Starts `rng` again. Each pair of `seed` and `index` gives the modern generator an unrelated
 * stream. The classic one starts from x = `seed`, which must be below 65,536, with `index` 0.
 */
BS_API bs_status_t bs_rng_seed(bs_rng_t *rng, uint64_t seed, uint64_t index, bs_error_t *error);

/** Stores up to `size` words of the state, and returns how many it has. */
BS_API int32_t bs_rng_state(const bs_rng_t *rng, uint32_t *words, size_t size);

/** Restores what bs_rng_state() read. A state that this kind cannot be in is refused. */
BS_API bs_status_t bs_rng_set_state(bs_rng_t *rng, const uint32_t *words, size_t count,
                                    bs_error_t *error);

/** Takes one draw: 32 bits from the modern generator, 16 from the classic one. */
BS_API bs_status_t bs_rng_next(bs_rng_t *rng, uint32_t *draw);

/**
 * Takes one draw, and sets `success` to 1 with the given `chance` (0 to 1), else to 0.
 * The classic generator succeeds when draw / 65536 <= chance; the modern, when draw / 2^32 <
 * chance.
 */
BS_API bs_status_t bs_rng_try(bs_rng_t *rng, double chance, int32_t *success, bs_error_t *error);

/** Rolls `count` unbiased dice with faces 1 to `sides`, which is at most 65,536. */
BS_API bs_status_t bs_rng_roll(bs_rng_t *rng, int32_t sides, int32_t *dice, size_t count,
                               bs_error_t *error);

#ifdef __cplusplus
}
#endif

#endif
