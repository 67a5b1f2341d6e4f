/*
 * The play table: for each state and each way that a plate appearance ends, what everyone may do.
 * Games, batches, the solver and the search know the running rules only through it.
 */
#ifndef BSI_GAME_PLAYS_H
#define BSI_GAME_PLAYS_H

#include "game/move.h"
#include "game/rules.h"

/* Enough for the fullest table, which rules with no rate at 0 or 1 give; a test fills it. */
enum { BSI_PLAYS_MAX = 1522, BSI_STATE_PLAYS_MAX = 128 };

/* One step of a game. */
struct bsi_play {
    double chance;           /* Given the state and the kind. */
    struct bsi_move batting; /* The plate appearance. */
    struct bsi_move running; /* What follows before the next batter, if anything. */
    uint8_t runs;
    uint8_t state_after; /* BSI_STATES once there are three outs. */
};

struct bsi_plays {
    /* The plays of a state and a kind run from `start[state][kind]` to `start[state][kind + 1]`. */
    uint16_t start[BSI_STATES][BSI_BATTING_KINDS + 1];
    struct bsi_play play[BSI_PLAYS_MAX];
};

void bsi_plays_compile(struct bsi_plays *plays, const bs_rules_t *rules);

#endif
