/* A hand: some dice without their order, as a roll or as the dice kept from one. */
#ifndef BSI_DICE_HAND_H
#define BSI_DICE_HAND_H

#include <baseball/dice_move.h>

#include <stdbool.h>

enum { BSI_FACES = 6 };

struct bsi_hand {
    int size;
    int count[BSI_FACES + 1]; /* By face. */
};

static inline void bsi_hand_add(struct bsi_hand *hand, int face, int count)
{
    hand->count[face] += count;
    hand->size += count;
}

/* Checks that there are at most `most` dice, and that each shows a face. */
bs_status_t bsi_hand_from_dice(struct bsi_hand *hand, const int32_t *dice, size_t count, int most,
                               bs_error_t *error);

/* Checks that `move` is one. The pass is the empty hand. */
bs_status_t bsi_hand_from_move(struct bsi_hand *hand, bs_dice_move_t move, bs_error_t *error);

bs_dice_move_t bsi_hand_move(const struct bsi_hand *hand);

/*
 * Steps `part`, which starts empty, through every other hand of at most `most` dice that lies
 * within `whole`, or with NULL through all of them. Returns false after the last.
 */
bool bsi_hand_next(struct bsi_hand *part, const struct bsi_hand *whole, int most);

/* Copies up to `size` of `count` dice or moves to a caller's array, and returns `count`. */
int32_t bsi_dice_copy_out(const int32_t *values, int count, int32_t *out, size_t size);

#endif
