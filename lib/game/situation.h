/* Where a game stands. */
#ifndef BSI_GAME_SITUATION_H
#define BSI_GAME_SITUATION_H

#include "game/matchup.h"

#include <baseball/situation.h>

struct bs_situation {
    int32_t inning;
    int32_t batting;
    int32_t outs;
    int32_t bases;
    int32_t runs[BSI_SIDES];
    int32_t up[BSI_SIDES];
    int32_t half_runs;
    int32_t runner[BSI_PLACES]; /* Slots, by base; the plate's entry is unused. */
};

#define BSI_FIRST_PITCH \
    ((bs_situation_t){.inning = 1, .runner = {BS_NOBODY, BS_NOBODY, BS_NOBODY, BS_NOBODY}})

/* Gives each occupied base without a runner one of the last batters, and each empty base none. */
void bsi_situation_name_runners(bs_situation_t *situation, int team_size);

#endif
