/* A game. It is one flat block, so that a copy is an assignment and a step needs no memory. */
#ifndef BSI_GAME_GAME_H
#define BSI_GAME_GAME_H

#include "game/box.h"
#include "game/situation.h"
#include "support/rng.h"

enum { BSI_STEP_EVENTS_MAX = 2 };

struct bs_game {
    bs_matchup_t matchup;
    bs_rng_t rngs[BSI_SIDES];
    bool shared_rng;    /* Both sides draw from the first generator. */
    bs_situation_t now; /* Once the game is over, its last half inning, with the bases empty. */
    bool over;
    int32_t line[BSI_SIDES][BS_INNINGS_MAX]; /* BS_NOBODY for a half inning not played. */
    struct bsi_box boxes[BSI_SIDES];
    int32_t event_count;
    bs_event_t events[BSI_STEP_EVENTS_MAX];
};

/* Adds one to a figure of each runner now on base. */
void bsi_game_count_runners(bs_game_t *game, enum bs_stat stat);

#endif
