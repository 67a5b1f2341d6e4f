/* A slow, plain solver of the two-player game, to check the library's against. Points are real. */
#ifndef TESTS_PLAIN_SOLVER_H
#define TESTS_PLAIN_SOLVER_H

#include <baseball/baseball.h>

struct plain;

struct plain *plain_new(const bs_dice_rules_t *rules);
void plain_free(struct plain *plain);

double plain_points_per_turn(struct plain *plain);

/* The mover's chance to win just before a roll, and on passing with `points`. */
double plain_roll(struct plain *plain, int own, int other, int points, int dice, int rerolls);
double plain_pass(struct plain *plain, int own, int other, int points);

#endif
