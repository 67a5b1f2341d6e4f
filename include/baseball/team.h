/**
 * @file
 * Teams: a name, and batters in batting order.
 */
#ifndef BASEBALL_TEAM_H
#define BASEBALL_TEAM_H

#include <baseball/batter.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A team. */
typedef struct bs_team bs_team_t;

/** Limits of a team. */
enum bs_team_limit {
    BS_TEAM_MAX = 32 /**< Most batters in a team. */
};

/** Makes a team without batters. It needs at least one before it can play. */
BS_API bs_status_t bs_team_new(const char *name, bs_team_t **out, bs_error_t *error);

/** Makes a copy of `team`. */
BS_API bs_status_t bs_team_clone(const bs_team_t *team, bs_team_t **out, bs_error_t *error);

/** Frees `team`. */
BS_API void bs_team_free(bs_team_t *team);

/** Renames `team`. */
BS_API bs_status_t bs_team_set_name(bs_team_t *team, const char *name, bs_error_t *error);

/** Adds a copy of `batter` at the end of the order. */
BS_API bs_status_t bs_team_add(bs_team_t *team, const bs_batter_t *batter, bs_error_t *error);

/** Puts a copy of `batter` in place of the one in `slot`. */
BS_API bs_status_t bs_team_replace(bs_team_t *team, int32_t slot, const bs_batter_t *batter,
                                   bs_error_t *error);

/** Changes the order: slot i gets the batter now in slot `order[i]`. Each must come once. */
BS_API bs_status_t bs_team_reorder(bs_team_t *team, const int32_t *order, size_t count,
                                   bs_error_t *error);

/** The team's name. */
BS_API const char *bs_team_name(const bs_team_t *team);

/** How many batters the team has. */
BS_API int32_t bs_team_size(const bs_team_t *team);

/** The batter in `slot`. */
BS_API const bs_batter_t *bs_team_batter(const bs_team_t *team, int32_t slot);

#ifdef __cplusplus
}
#endif

#endif
