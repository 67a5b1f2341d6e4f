#include "analysis/extras.h"

#include "support/job.h"

#include <stdlib.h>

/* Extra innings stop mattering once a game this unlikely is all that is still level. */
#define STILL_LEVEL 1e-12

#define NEGLIGIBLE 1e-21 /* For one way to stay level, of which there can be millions. */

static const struct bsi_half *extra_half(const struct bsi_sides *sides, int side)
{
    return bsi_sides_half(sides, side, bsi_rule(sides->rules, BSI_INNINGS) + 1);
}

typedef bs_status_t level_term_fn(void *context, struct bsi_term term);

/* Joins the visitors' terms that end in `away_to` to those in `home_to` with the same runs. */
static inline bs_status_t join_rows(const struct bsi_sides *sides, int away_to, int home_to,
                                    level_term_fn *take, void *context)
{
    const struct bsi_half *away = extra_half(sides, BS_AWAY), *home = extra_half(sides, BS_HOME);
    const struct bsi_term *same = home->terms.at + home->first_term[home_to];
    const struct bsi_term *end = home->terms.at + home->first_term[home_to + 1];
    int16_t to = (int16_t)(away_to * home->ends + home_to);
    bs_status_t status = BS_OK;
    for (size_t i = away->first_term[away_to]; i < away->first_term[away_to + 1]; i++) {
        const struct bsi_term *top = &away->terms.at[i];
        while (same < end && same->runs < top->runs)
            same++;
        for (const struct bsi_term *bottom = same;
             status == BS_OK && bottom < end && bottom->runs == top->runs; bottom++) {
            int16_t from = (int16_t)(top->from * home->starts + bottom->from);
            status =
                take(context, (struct bsi_term){top->mass * bottom->mass, top->runs, from, to});
        }
    }
    return status;
}

/* Passes on each way that an extra inning can end level. */
static inline bs_status_t join(const struct bsi_sides *sides, level_term_fn *take, void *context)
{
    bs_status_t status = BS_OK;
    for (int away = 0; away < sides->chains[BS_AWAY]->size; away++)
        for (int home = 0; status == BS_OK && home < sides->chains[BS_HOME]->size; home++)
            status = join_rows(sides, away, home, take, context);
    return status;
}

static int pair_count(const struct bsi_sides *sides)
{
    return sides->chains[BS_AWAY]->size * sides->chains[BS_HOME]->size;
}

static bs_status_t list_term(void *terms, struct bsi_term term)
{
    return term.mass > NEGLIGIBLE ? bsi_terms_add(terms, term) : BS_OK;
}

bs_status_t bsi_extras_level_inning(struct bsi_half *inning, const struct bsi_sides *sides)
{
    inning->starts = inning->ends = pair_count(sides);
    bs_status_t status = join(sides, list_term, &inning->terms);
    return status == BS_OK ? bsi_half_sort(inning) : status;
}

/* The chance that an extra inning leads from pair to pair, whatever its runs. */
struct matrix {
    int pairs;
    double *chance; /* By `from`, then `to`. */
};

static bs_status_t add_to_matrix(void *context, struct bsi_term term)
{
    struct matrix *matrix = context;
    matrix->chance[term.from * matrix->pairs + term.to] += term.mass;
    return BS_OK;
}

/* Stores each pair's chance that the home team wins in this very inning. */
static bs_status_t win_at_once(const struct bsi_sides *sides, double *wins)
{
    const struct bsi_half *away = extra_half(sides, BS_AWAY), *home = extra_half(sides, BS_HOME);
    double *away_runs = bsi_half_runs(away), *home_runs = bsi_half_runs(home);
    bool ready = away_runs && home_runs;
    for (int pair = 0; ready && pair < pair_count(sides); pair++) {
        const double *top = away_runs + pair / home->starts * (away->most_runs + 1);
        const double *bottom = home_runs + pair % home->starts * (home->most_runs + 1);
        double fewer = 0, win = 0;
        for (int runs = 0; runs <= home->most_runs; runs++) {
            win += fewer * bottom[runs];
            fewer += runs <= away->most_runs ? top[runs] : 0;
        }
        wins[pair] = win;
    }
    free(away_runs);
    free(home_runs);
    return ready ? BS_OK : BS_ERROR_MEMORY;
}

/* Fills `odds` from those with one inning fewer. Returns the greatest chance of a tie. */
static double add_inning(struct bsi_extras_odds *odds, const struct bsi_extras_odds *fewer,
                         const struct matrix *level, const double *wins)
{
    double most_tied = 0;
    for (int from = 0; from < level->pairs; from++) {
        const double *chance = level->chance + from * level->pairs;
        struct bsi_extras_odds sum = {wins[from], 0};
        for (int to = 0; to < level->pairs; to++) {
            sum.home_win += chance[to] * fewer[to].home_win;
            sum.tie += chance[to] * fewer[to].tie;
        }
        odds[from] = sum;
        most_tied = sum.tie > most_tied ? sum.tie : most_tied;
    }
    return most_tied;
}

bs_status_t bsi_extras_solve(struct bsi_extras *extras, const struct bsi_sides *sides,
                             const bs_job_t *job)
{
    int pairs = extras->pairs = pair_count(sides);
    int most = bsi_rule(sides->rules, BSI_MAX_INNINGS) - bsi_rule(sides->rules, BSI_INNINGS);
    struct matrix level = {pairs, calloc((size_t)pairs * (size_t)pairs, sizeof(double))};
    double *wins = calloc((size_t)pairs, sizeof *wins);
    extras->odds = malloc(((size_t)most + 1) * (size_t)pairs * sizeof *extras->odds);
    bs_status_t status =
        level.chance && wins && extras->odds ? win_at_once(sides, wins) : BS_ERROR_MEMORY;
    if (status == BS_OK)
        status = join(sides, add_to_matrix, &level);
    for (int pair = 0; status == BS_OK && pair < pairs; pair++)
        extras->odds[pair] = (struct bsi_extras_odds){.tie = 1};
    for (double tied = 1; status == BS_OK && extras->most_innings < most && tied > STILL_LEVEL;) {
        struct bsi_extras_odds *fewer = extras->odds + extras->most_innings++ * pairs;
        tied = add_inning(fewer + pairs, fewer, &level, wins);
        if (bsi_job_cancelled(job, (uint64_t)extras->most_innings, (uint64_t)most))
            status = BS_ERROR_CANCELLED;
    }
    free(level.chance);
    free(wins);
    return status;
}

void bsi_extras_release(struct bsi_extras *extras)
{
    free(extras->odds);
}

const struct bsi_extras_odds *bsi_extras_odds(const struct bsi_extras *extras, int innings_left)
{
    int innings = innings_left < extras->most_innings ? innings_left : extras->most_innings;
    return extras->odds + innings * extras->pairs;
}
