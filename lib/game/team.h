/* A team. */
#ifndef BSI_GAME_TEAM_H
#define BSI_GAME_TEAM_H

#include "game/batter.h"

#include <baseball/team.h>

struct bs_team {
    char name[BS_NAME_MAX + 1];
    int size;
    bs_batter_t batters[BS_TEAM_MAX];
};

/* Fails unless the team has `slot`. */
bs_status_t bsi_team_check_slot(const bs_team_t *team, int slot, bs_error_t *error);

/* Whether two teams bat alike, whatever their names. */
bool bsi_team_plays_as(const bs_team_t *team, const bs_team_t *other);

#endif
