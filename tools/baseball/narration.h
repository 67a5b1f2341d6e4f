/* The events of a game, in words and in JSON. */
#ifndef NARRATION_H
#define NARRATION_H

#include "frame/json.h"

#include <baseball/game.h>

/* In both, `score` is by side, and as the event left it. */
void print_event(const bs_game_t *game, const bs_event_t *event, const int32_t score[2]);
json_t *event_json(const bs_game_t *game, const bs_event_t *event, const int32_t score[2]);

#endif
