/* The final scores of a forecast, gathered piece by piece. */
#ifndef BSI_ANALYSIS_SCORES_H
#define BSI_ANALYSIS_SCORES_H

#include "game/matchup.h"

/* Zeroed, it is empty. */
struct bsi_scores {
    double wins[BSI_SIDES];
    double tie;
    double runs[BSI_SIDES];
    int size[BSI_SIDES];
    double *table;    /* A row for each score of the visitors. */
    double off_table; /* The chance of scores past the table's limit. */
};

/* Adds `weight` times `chances[i]` to the score `away` to `home` + i, for `count` values of i. */
bs_status_t bsi_scores_add(struct bsi_scores *scores, int away, int home, double weight,
                           const double *chances, int count);

/* Cuts the table down to the scores that matter, or drops it if they do not all fit. */
bs_status_t bsi_scores_finish(struct bsi_scores *scores);

#endif
