/* Dice, drawn as dice. */
#ifndef DICE_DRAWING_H
#define DICE_DRAWING_H

#include "dice/common.h"

/* Draws `roll` with its faces beneath, and marks the dice that `marked` keeps. */
void draw_roll(roll_t roll, bs_dice_move_t marked);

#endif
