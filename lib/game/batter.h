/* A batter, and his chances as he comes up. */
#ifndef BSI_GAME_BATTER_H
#define BSI_GAME_BATTER_H

#include "game/move.h"
#include "game/rules.h"

#include <baseball/batter.h>

/* All that decides how a batter plays. */
struct bsi_figures {
    double probability[BS_OUTCOMES]; /* For errors, NaN takes the rules' rate. */
    double sacrifice;                /* NaN: he never tries one. */
};

struct bs_batter {
    char name[BS_NAME_MAX + 1];
    struct bsi_figures figures;
    double sample_size;
};

/* The chance of each kind of event, from `first` on, that can end one plate appearance. */
struct bsi_chances {
    int first;
    double of[BSI_BATTING_KINDS];
};

bool bsi_batter_sacrifices(const bs_batter_t *batter, const bs_rules_t *rules, int state);
struct bsi_chances bsi_batter_chances(const bs_batter_t *batter, const bs_rules_t *rules,
                                      int state);

#endif
