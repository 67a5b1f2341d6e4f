#include "game/box.h"

#include <string.h>

void bsi_box_enter(struct bsi_box *box, int slot, const char name[BS_NAME_MAX + 1])
{
    struct bsi_player *player = &box->players[box->player_count];
    *player = (struct bsi_player){.slot = slot};
    memcpy(player->name, name, sizeof player->name);
    box->in_slot[slot] = box->player_count++;
}

static void record_batter(int32_t *stats, const bs_event_t *event)
{
    int kind = event->move.kind, runs = bs_event_runs(event), outs = bs_event_outs(event);
    bool sacrifice = kind == BS_EVENT_SACRIFICE && bsi_move_advances_runner(&event->move);
    bsi_figure_add(&stats[BS_STAT_PLATE_APPEARANCES], 1);
    bsi_figure_add(&stats[BS_STAT_AT_BATS], kind != BS_EVENT_WALK && !sacrifice);
    bsi_figure_add(&stats[BS_STAT_HITS], bsi_is_hit(kind));
    bsi_figure_add(&stats[BS_STAT_DOUBLES], kind == BS_EVENT_DOUBLE);
    bsi_figure_add(&stats[BS_STAT_TRIPLES], kind == BS_EVENT_TRIPLE);
    bsi_figure_add(&stats[BS_STAT_HOME_RUNS], kind == BS_EVENT_HOME_RUN);
    bsi_figure_add(&stats[BS_STAT_WALKS], kind == BS_EVENT_WALK);
    bsi_figure_add(&stats[BS_STAT_STRIKEOUTS], kind == BS_EVENT_STRIKEOUT);
    bsi_figure_add(&stats[BS_STAT_REACHED_ON_ERROR], kind == BS_EVENT_ERROR);
    bsi_figure_add(&stats[BS_STAT_SACRIFICES], sacrifice);
    /* Official Baseball Rules 9.04(b), and a run that a dropped third strike lets in. */
    bool double_play = kind == BS_EVENT_OUT && outs > 1;
    if (kind != BS_EVENT_ERROR && kind != BS_EVENT_STRIKEOUT && !double_play)
        bsi_figure_add(&stats[BS_STAT_RUNS_BATTED_IN], runs);
}

void bsi_box_record(struct bsi_box *box, const bs_event_t *event)
{
    int kind = event->move.kind;
    if (kind < BSI_BATTING_KINDS)
        record_batter(box->players[event->player[BS_PLACE_PLATE]].stats, event);
    for (int from = 0; from < BSI_PLACES; from++) {
        int to = event->move.to[from];
        if (to == BS_NOBODY || to == from)
            continue;
        int32_t *stats = box->players[event->player[from]].stats;
        bsi_figure_add(&stats[BS_STAT_RUNS], to == BS_PLACE_SCORED);
        bsi_figure_add(&stats[BS_STAT_OUTS], to == BS_PLACE_OUT);
        bsi_figure_add(&stats[BS_STAT_CUT_OFF], to == BS_PLACE_CUT_OFF);
        bsi_figure_add(&stats[BS_STAT_STEALS], kind == BS_EVENT_STEAL && to != BS_PLACE_OUT);
        bsi_figure_add(&stats[BS_STAT_CAUGHT_STEALING],
                       kind == BS_EVENT_CAUGHT_STEALING && to == BS_PLACE_OUT);
    }
}
