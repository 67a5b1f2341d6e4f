/*
 * Digests of all that the public readers say about a game, so that two games, or a game and its
 * pinned result, compare as two numbers. They are the same on every machine. No cmocka is needed.
 */
#ifndef TESTS_DIGEST_H
#define TESTS_DIGEST_H

#include <baseball/baseball.h>

#define DIGEST_START UINT64_C(0xCBF29CE484222325)

void digest_int(uint64_t *digest, int64_t value);
void digest_number(uint64_t *digest, double value);
void digest_bytes(uint64_t *digest, const void *bytes, size_t length);
void digest_text(uint64_t *digest, const char *text);

uint64_t team_digest(const bs_team_t *team);
uint64_t game_digest(const bs_game_t *game);
uint64_t dice_digest(const bs_dice_t *game);

/* Gives a changed save the length and checksum that it should have, as doc/saved-games.md says. */
void seal_save(uint8_t *bytes, size_t length);

/* Stores a saved `int`. */
void store_int(uint8_t *bytes, int32_t value);

#endif
