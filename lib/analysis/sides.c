#include "analysis/sides.h"

#include "support/job.h"

#include <stdlib.h>

bs_status_t bsi_sides_init(struct bsi_sides *sides, const bs_matchup_t *matchup, double tolerance,
                           bool home_runs, const bs_job_t *job)
{
    const bs_rules_t *rules = &matchup->rules;
    int extra_bases = bsi_opening_bases(rules, bsi_rule(rules, BSI_INNINGS) + 1);
    *sides =
        (struct bsi_sides){.rules = rules, .kernels = bsi_kernels_of(job), .tolerance = tolerance};
    bs_status_t status = BS_OK;
    for (int side = 0; status == BS_OK && side < BSI_SIDES; side++) {
        sides->chains[side] = bsi_chain_new(&matchup->teams[side], rules, &matchup->plays);
        if (!sides->chains[side])
            return BS_ERROR_MEMORY;
        struct bsi_half_request request = {sides->chains[side], tolerance,
                                           home_runs && side == BS_HOME};
        status = bsi_half_solve(&sides->halves[side][0], request, 0);
        if (status == BS_OK && extra_bases != 0)
            status = bsi_half_solve(&sides->halves[side][1], request, extra_bases);
    }
    return status;
}

void bsi_sides_release(struct bsi_sides *sides)
{
    for (int side = 0; side < BSI_SIDES; side++) {
        free(sides->chains[side]);
        bsi_half_release(&sides->halves[side][0]);
        bsi_half_release(&sides->halves[side][1]);
    }
}

const struct bsi_half *bsi_sides_half(const struct bsi_sides *sides, int side, int inning)
{
    return &sides->halves[side][bsi_opening_bases(sides->rules, inning) != 0];
}

int bsi_deciding_inning(const bs_rules_t *rules, const bs_situation_t *situation)
{
    return bsi_is_deciding_inning(rules, situation->inning) ? situation->inning
                                                            : bsi_rule(rules, BSI_INNINGS);
}

bs_status_t bsi_progress_init(struct bsi_progress *progress, const struct bsi_sides *sides,
                              int side, const bs_situation_t *situation,
                              const struct bsi_half *rest)
{
    bool has_batted = side < situation->batting;
    *progress = (struct bsi_progress){.side = side, .inning = situation->inning + has_batted};
    if (side != situation->batting)
        return bsi_tally_init_certain(&progress->tally, sides->chains[side]->size,
                                      situation->up[side], situation->runs[side]);
    progress->rest = rest;
    return bsi_tally_init_certain(&progress->tally, 1, 0, situation->runs[side]);
}

const struct bsi_half *bsi_progress_next(const struct bsi_progress *progress,
                                         const struct bsi_sides *sides)
{
    return progress->rest ? progress->rest
                          : bsi_sides_half(sides, progress->side, progress->inning);
}

bs_status_t bsi_progress_play(struct bsi_progress *progress, const struct bsi_sides *sides,
                              int last, int ceiling, const bs_job_t *job)
{
    for (; progress->inning <= last; progress->inning++) {
        if (bsi_job_cancelled(job, 0, 1))
            return BS_ERROR_CANCELLED;
        bs_status_t status = bsi_tally_add(&progress->tally, bsi_progress_next(progress, sides),
                                           ceiling, sides->kernels);
        if (status != BS_OK)
            return status;
        progress->rest = NULL;
    }
    return BS_OK;
}
