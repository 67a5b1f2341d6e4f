/*
 * Bounds the expected runs of a batting order in each lane: bsi_game_expect() in floats, with each
 * inning cut off sooner, plus the most that the cut and the rounding can have lost.
 */
#include "analysis/kernel/lanes.h"
#include "analysis/sketch.h"

#include <float.h>

/* An inning is followed until it is this unlikely to be going on. */
#ifndef XC
#define XC 1e-5F
#endif
#define CUT XC

/* Innings with neighbouring lead-off slots see the same batters, so they share each load. */
#ifndef XL
#define XL 3
#endif
enum { LEADS = XL };

/* An order in each lane. */
struct lanes {
    const struct bsi_sketch *sketch;
    int links;
    floats *chance;   /* By slot and link. */
    floats *lead_off; /* By lead-off slot, and that of the next inning. */
    floats runs[BS_TEAM_MAX];
    int longest; /* The most batters that an inning was followed for. */
};

typedef floats states[BSI_CHAIN_STATES][LEADS];

static void load_orders(struct lanes *lanes, const struct bsi_order *orders, int count)
{
    const struct bsi_sketch *sketch = lanes->sketch;
    int size = sketch->size, links = lanes->links;
    for (int slot = 0; slot < size; slot++) {
        uint32_t batters[LANES];
        for (int lane = 0; lane < LANES; lane++)
            batters[lane] = orders[lane < count ? lane : 0].batters[slot];
        words index = words_load(batters);
        floats *chance = lanes->chance + slot * links;
        for (int link = 0; link < links; link++)
            chance[link] = floats_pick(sketch->chance[link], size, index);
    }
    memset(lanes->lead_off, 0, (size_t)(size * size) * sizeof(floats));
    memset(lanes->runs, 0, (size_t)size * sizeof(floats));
    lanes->longest = 0;
}

static void bat(const struct bsi_sketch *sketch, const floats *restrict chance,
                floats (*restrict before)[LEADS], floats (*restrict after)[LEADS])
{
    for (int state = 0, link = 0; state < BSI_CHAIN_STATES; state++) {
        floats sums[LEADS] = {0};
        for (int end = sketch->first_link[state + 1]; link < end; link++) {
            const floats *source = before[sketch->source[link]];
            UNROLLED
            for (int lead = 0; lead < LEADS; lead++)
                sums[lead] = floats_multiply_add(chance[link], source[lead], sums[lead]);
        }
        UNROLLED
        for (int lead = 0; lead < LEADS; lead++)
            after[state][lead] = sums[lead];
    }
}

/* Takes out of `now` what has ended after `batters`, adds its runs, and returns its chance. */
static floats take_endings(const struct bsi_sketch *sketch, states now, int lead, int batters,
                           floats *runs)
{
    floats ended = floats_all(0);
    for (int state = batters < sketch->cap ? BSI_STATES : 0; state < BSI_CHAIN_STATES; state++) {
        int scored = batters - bsi_state_people(state);
        if (state < BSI_STATES && scored < sketch->cap)
            continue;
        ended += now[state][lead];
        *runs += now[state][lead] * (float)(scored < sketch->cap ? scored : sketch->cap);
        now[state][lead] = floats_all(0);
    }
    return ended;
}

/* Plays the innings that `count` slots from `first` lead off. Each starts a batter after the last.
 */
static void play_innings(struct lanes *lanes, int first, int count)
{
    const struct bsi_sketch *sketch = lanes->sketch;
    states buffers[2];
    floats alive[LEADS];
    memset(buffers[0], 0, sizeof buffers[0]);
    for (int step = 0, slot = first, going = 1; going; step++) {
        floats(*before)[LEADS] = buffers[step & 1], (*after)[LEADS] = buffers[~step & 1];
        if (step < count)
            before[0][step] = alive[step] = floats_all(1);
        bat(sketch, lanes->chance + slot * lanes->links, before, after);
        slot = slot + 1 < sketch->size ? slot + 1 : 0;
        going = step + 1 < count;
        for (int lead = 0; lead < count && lead <= step; lead++) {
            floats ended =
                take_endings(sketch, after, lead, step - lead + 1, &lanes->runs[first + lead]);
            lanes->lead_off[(first + lead) * sketch->size + slot] += ended;
            alive[lead] -= ended;
        }
        /* Subtraction is too rough to end on, but tells when the states are worth adding up. */
        for (int lead = 0; !going && lead < count; lead++)
            going = floats_any_above(alive[lead], 10 * CUT + (float)step * FLT_EPSILON);
        for (int lead = count - 1; !going && lead >= 0; lead--) {
            floats sum = floats_all(0);
            for (int state = 0; state < BSI_STATES; state++)
                sum += after[state][lead];
            going = floats_any_above(sum, CUT);
        }
        lanes->longest = step >= lanes->longest ? step + 1 : lanes->longest;
    }
}

static floats bound(const struct lanes *lanes)
{
    const struct bsi_sketch *sketch = lanes->sketch;
    int size = sketch->size;
    floats games[2][BS_TEAM_MAX], most = floats_all(0);
    memcpy(games[1], lanes->runs, (size_t)size * sizeof(floats));
    for (int inning = 1; inning < sketch->innings; inning++) {
        for (int slot = 0; slot < size; slot++) {
            floats sum = lanes->runs[slot];
            for (int next = 0; next < size; next++)
                sum = floats_multiply_add(lanes->lead_off[slot * size + next],
                                          games[inning & 1][next], sum);
            games[~inning & 1][slot] = sum;
        }
    }
    const floats *game = games[sketch->innings & 1];
    for (int slot = 0; slot < size; slot++)
        most = floats_max(most, game[slot]);

    /*
     * An inning that is cut loses a run at most for each batter it had, and then what is left of it
     * and of the game, for each of which a whole game with the best lead-off slot is generous.
     */
    float innings = (float)sketch->innings, longest = (float)lanes->longest;
    floats cut = (most * 2 + longest) * (innings * CUT);
    floats rounding = most * ((innings * longest + (float)size) * FLT_EPSILON);
    return (sketch->rotations ? most : game[0]) + cut + rounding;
}

void KERNEL(bsi_bound_orders)(const struct bsi_sketch *sketch, const struct bsi_order *orders,
                              int count, float *bounds, void *scratch)
{
    struct lanes lanes = {
        .sketch = sketch, .links = sketch->first_link[BSI_CHAIN_STATES], .chance = scratch};
    lanes.lead_off = lanes.chance + sketch->size * lanes.links;
    for (int at = 0; at < count; at += LANES) {
        int filled = count - at < LANES ? count - at : LANES;
        load_orders(&lanes, orders + at, filled);
        for (int first = 0; first < sketch->size; first += LEADS)
            play_innings(&lanes, first,
                         sketch->size - first < LEADS ? sketch->size - first : LEADS);
        floats found = bound(&lanes);
        memcpy(bounds + at, &found, (size_t)filled * sizeof *bounds);
    }
}
