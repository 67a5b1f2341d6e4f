/* Referees the games of a match between two players, A and B. */
#ifndef DICE_REFEREE_H
#define DICE_REFEREE_H

#include "dice/common.h"
#include "dice/process.h"
#include "frame/files.h"

#include <baseball/dice_protocol.h>

typedef struct {
    const char *label; /* "A" or "B". */
    const char *name;  /* As the command line gives it. */
    bool is_outside;
    bs_dice_strategy_t strategy; /* For a built-in player. */
    bs_dice_protocol_t protocol; /* For an outside one, as is the process. */
    process_t process;
} player_t;

typedef struct {
    player_t players[2];
    const rules_t *rules;
    const bs_dice_solver_t *solver;
    uint64_t seed;
    double answer_seconds;
    const output_t *log; /* Or NULL. */
} referee_t;

typedef struct {
    int winner;    /* A player, or BS_NOBODY for a draw. */
    int forfeiter; /* A player, or BS_NOBODY. */
    forfeit_t forfeit;
} verdict_t;

/* The name of `cause` in JSON. */
const char *cause_key(cause_t cause);

/* Plays game `index`, which A starts if it is even. After Ctrl-C the verdict means nothing. */
verdict_t referee_game(referee_t *referee, uint64_t index);

#endif
