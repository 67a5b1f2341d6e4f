/* The one scoring function and the one list of moves, for the game, the referee and the solver. */
#ifndef BSI_DICE_SCORE_H
#define BSI_DICE_SCORE_H

#include "dice/hand.h"
#include "dice/rules.h"

/* The best split of a hand into combinations: the most points, and then the most dice. */
struct bsi_split {
    int points;
    struct bsi_hand used;
};

struct bsi_split bsi_dice_split(const bs_dice_rules_t *rules, const struct bsi_hand *hand);

/* Stores the most that each number of dice can score, up to the rules' full set. */
void bsi_dice_best_scores(const bs_dice_rules_t *rules, int best[BS_DICE_MAX + 1]);

/* What keeping some dice of a roll does. */
struct bsi_keep {
    bs_dice_move_t move;
    int points;
    int dice; /* To roll next: a full set for hot dice, and 0 if the keep is a pass. */
};

/* Judges keeping `kept` from a `roll` that scores. Fails with BS_ERROR_ILLEGAL and the reason. */
bs_status_t bsi_dice_judge(const bs_dice_rules_t *rules, const struct bsi_hand *roll,
                           const struct bsi_hand *kept, struct bsi_keep *keep, bs_error_t *error);

/*
 * Lists the legal moves in increasing order, and returns how many. The first is the pass, with the
 * points of the whole roll.
 */
int bsi_dice_list_moves(const bs_dice_rules_t *rules, const struct bsi_hand *roll, bool may_reroll,
                        struct bsi_keep moves[BS_DICE_MOVES_MAX]);

/* Copies that list out as bs_dice_legal_moves() does. */
int32_t bsi_dice_copy_moves(const bs_dice_rules_t *rules, const struct bsi_hand *roll,
                            bool may_reroll, bs_dice_move_t *moves, size_t size);

#endif
