/* A move as it happened in a game: when, and to whom. */
#ifndef BSI_GAME_EVENT_H
#define BSI_GAME_EVENT_H

#include "game/move.h"

struct bs_event {
    struct bsi_move move;
    int32_t player[BSI_PLACES]; /* By starting place. */
    int32_t inning;
    int32_t side;
    int32_t outs_after;
    bool ends_half;
};

#endif
