/* The box score of one side: who has played, and what each has done. */
#ifndef BSI_GAME_BOX_H
#define BSI_GAME_BOX_H

#include "game/event.h"
#include "game/team.h"

#include <baseball/game.h>

enum { BSI_STATS = BS_STAT_PLACED + 1 };

struct bsi_player {
    char name[BS_NAME_MAX + 1];
    int32_t slot;
    int32_t stats[BSI_STATS];
};

struct bsi_box {
    int32_t player_count;
    int32_t in_slot[BS_TEAM_MAX]; /* The last player to enter in each slot. */
    struct bsi_player players[BS_GAME_PLAYERS_MAX];
};

/* Enters a new player in `slot`. There must be room for him. */
void bsi_box_enter(struct bsi_box *box, int slot, const char name[BS_NAME_MAX + 1]);

/* A host can report plays without end, so every figure has a ceiling. */
static inline void bsi_figure_add(int32_t *figure, int32_t more)
{
    *figure = *figure > BS_SCORE_MAX - more ? BS_SCORE_MAX : *figure + more;
}

/* Adds one to a figure of the player who is now in `slot`. */
static inline void bsi_box_count(struct bsi_box *box, int slot, enum bs_stat stat)
{
    bsi_figure_add(&box->players[box->in_slot[slot]].stats[stat], 1);
}

void bsi_box_record(struct bsi_box *box, const bs_event_t *event);

#endif
