/* Two teams and their rules, with the play table that the rules compile to. */
#ifndef BSI_GAME_MATCHUP_H
#define BSI_GAME_MATCHUP_H

#include "game/plays.h"
#include "game/team.h"

#include <baseball/bases.h>
#include <baseball/matchup.h>

enum { BSI_SIDES = 2 };

/* Without a run cap, only a lineup's mean chance of an out keeps its innings short. */
#define BSI_LEAST_OUT_CHANCE (0.1 - 1e-9)

struct bs_matchup {
    bs_rules_t rules;
    bs_team_t teams[BSI_SIDES];
    struct bsi_plays plays;
};

static inline bool bsi_is_side(int side)
{
    return side == BS_AWAY || side == BS_HOME;
}

/* Whether the game is decided once `inning` ends with one side ahead. */
static inline bool bsi_is_deciding_inning(const bs_rules_t *rules, int inning)
{
    return inning >= bsi_rule(rules, BSI_INNINGS);
}

/* Whether this half inning stops as soon as the side at bat leads. */
static inline bool bsi_can_walk_off(const bs_rules_t *rules, int inning, int side)
{
    return side == BS_HOME && bsi_rule(rules, BSI_WALK_OFF) &&
           bsi_is_deciding_inning(rules, inning);
}

/* The bases with which each half of `inning` starts. */
static inline int bsi_opening_bases(const bs_rules_t *rules, int inning)
{
    bool extra = inning > bsi_rule(rules, BSI_INNINGS);
    return extra && bsi_rule(rules, BSI_EXTRA_RUNNER) ? BS_ON_SECOND : 0;
}

/* Whether two matchups give the same games, whatever the names in them. */
bool bsi_matchup_plays_as(const bs_matchup_t *matchup, const bs_matchup_t *other);

#endif
