/*
 * The running rules. Each is written as one play that asks happens() at every point of chance, and
 * is run again for every sequence of answers. The order of those questions decides which game a
 * seed gives, and is specified in doc/draws.md.
 */
#include "game/plays.h"

#include <baseball/bases.h>

enum { QUESTIONS_MAX = 8, SEQUELS_MAX = 4 };

/* One sequence of answers. */
struct path {
    const double *rates;
    unsigned answers; /* Bit i is the answer to the i-th question that could go either way. */
    int asked;
    double chances[QUESTIONS_MAX]; /* Of each answer. */
};

static bool happens(struct path *path, int rate)
{
    double chance = path->rates[rate];
    if (chance == 0 || chance == 1)
        return chance == 1;
    bool yes = path->answers >> path->asked & 1;
    path->chances[path->asked++] = yes ? chance : 1 - chance;
    return yes;
}

/* Turns the last "no" into a "yes", and forgets what came after. False when none is left. */
static bool next_path(struct path *path)
{
    while (path->asked > 0) {
        unsigned last = 1U << --path->asked;
        path->answers ^= last;
        if (path->answers & last) {
            path->asked = 0;
            return true;
        }
    }
    return false;
}

/* Whether someone started at `from`, is not yet home, and has the next base open. */
static bool can_go_on(const struct bsi_move *move, int from)
{
    int at = move->to[from];
    return at != BS_NOBODY && at <= BS_PLACE_THIRD &&
           (at == BS_PLACE_THIRD || bsi_move_count(move, at + 1) == 0);
}

/* Returns whether he tried. Once someone is out, nobody else does. */
static bool try_extra_base(struct path *path, struct bsi_move *move, int from, int tries, int out)
{
    if (!can_go_on(move, from) || bsi_move_count(move, BS_PLACE_OUT) > 0 || !happens(path, tries))
        return false;
    move->to[from] = (int16_t)(happens(path, out) ? BS_PLACE_OUT : move->to[from] + 1);
    return true;
}

static void run_out_single(struct path *path, struct bsi_move *move, int outs)
{
    bsi_move_advance(move, BS_PLACE_PLATE, 1);
    bool runner_tried = try_extra_base(path, move, BS_PLACE_SECOND,
                                       BSI_SINGLE_SECOND_TO_HOME_0 + outs, BSI_SINGLE_OUT_AT_HOME);
    runner_tried |= try_extra_base(path, move, BS_PLACE_FIRST, BSI_SINGLE_FIRST_TO_THIRD_0 + outs,
                                   BSI_SINGLE_OUT_AT_THIRD);
    try_extra_base(path, move, BS_PLACE_PLATE,
                   runner_tried ? BSI_SINGLE_BATTER_FOLLOWS : BSI_SINGLE_BATTER_STRETCHES,
                   BSI_SINGLE_OUT_AT_SECOND);
}

static void run_out_double(struct path *path, struct bsi_move *move, int outs)
{
    bsi_move_advance(move, BS_PLACE_PLATE, 2);
    bool runner_tried = try_extra_base(path, move, BS_PLACE_FIRST,
                                       BSI_DOUBLE_FIRST_TO_HOME_0 + outs, BSI_DOUBLE_OUT_AT_HOME);
    try_extra_base(path, move, BS_PLACE_PLATE,
                   runner_tried ? BSI_DOUBLE_BATTER_FOLLOWS : BSI_DOUBLE_BATTER_STRETCHES,
                   BSI_DOUBLE_OUT_AT_THIRD);
}

/* The batter takes first, and only the runners who must make way move. */
static void force(struct bsi_move *move)
{
    for (int from = BS_PLACE_PLATE; from < BSI_PLACES && move->to[from] == from; from++)
        move->to[from]++;
}

static bool move_up(struct path *path, struct bsi_move *move, int from, int rate)
{
    if (!can_go_on(move, from) || !happens(path, rate))
        return false;
    move->to[from]++;
    return true;
}

/* Returns whether the fielders got a runner, with or without the batter. */
static bool retire_runner(struct path *path, struct bsi_move *move, int outs, int bases)
{
    int lead = bases & BS_ON_THIRD ? BS_PLACE_THIRD : BS_PLACE_SECOND;
    bool in_scoring_position = bases & (BS_ON_SECOND | BS_ON_THIRD);
    if ((bases & BS_ON_FIRST) && happens(path, BSI_DOUBLE_PLAY)) {
        bsi_move_advance(move, BS_PLACE_SECOND, outs == 0 ? 1 : 0);
        move->to[BS_PLACE_PLATE] = move->to[BS_PLACE_FIRST] = BS_PLACE_OUT;
    } else if ((bases & BS_ON_FIRST) && happens(path, BSI_FORCE_OUT)) {
        bsi_move_advance(move, BS_PLACE_PLATE, 1);
        move->to[BS_PLACE_FIRST] = BS_PLACE_OUT;
    } else if (in_scoring_position && happens(path, BSI_LEAD_RUNNER_OUT)) {
        force(move);
        move->to[lead] = BS_PLACE_OUT;
    } else if (in_scoring_position && happens(path, BSI_DOUBLED_OFF)) {
        move->to[BS_PLACE_PLATE] = move->to[lead] = BS_PLACE_OUT;
    } else {
        return false;
    }
    return true;
}

static void field_out(struct path *path, struct bsi_move *move, int outs, int bases)
{
    bool ends_inning = outs == BSI_OUTS - 1;
    if (!ends_inning && retire_runner(path, move, outs, bases))
        return;
    move->to[BS_PLACE_PLATE] = BS_PLACE_OUT;
    if (ends_inning)
        return;
    bool moved = move_up(path, move, BS_PLACE_THIRD, BSI_OUT_THIRD_TO_HOME_0 + outs);
    moved |= move_up(path, move, BS_PLACE_SECOND,
                     moved ? BSI_OUT_SECOND_FOLLOWS : BSI_OUT_SECOND_TO_THIRD);
    move_up(path, move, BS_PLACE_FIRST, moved ? BSI_OUT_FIRST_FOLLOWS : BSI_OUT_FIRST_TO_SECOND);
}

static struct bsi_move bat(struct path *path, int kind, int outs, int bases)
{
    struct bsi_move move = bsi_move_new(kind, bases);
    switch (kind) {
    case BS_EVENT_SINGLE:
    case BS_EVENT_ERROR:
        run_out_single(path, &move, outs);
        break;
    case BS_EVENT_DOUBLE:
        run_out_double(path, &move, outs);
        break;
    case BS_EVENT_TRIPLE:
    case BS_EVENT_HOME_RUN:
        bsi_move_advance(&move, BS_PLACE_PLATE, kind == BS_EVENT_TRIPLE ? 3 : 4);
        break;
    case BS_EVENT_WALK:
        force(&move);
        break;
    case BS_EVENT_OUT:
        field_out(path, &move, outs, bases);
        break;
    case BS_EVENT_SACRIFICE:
        /* Only a host can ask for one with two outs, and then nobody may score. */
        bsi_move_advance(&move, BS_PLACE_FIRST, outs < BSI_OUTS - 1 ? 1 : 0);
        move.to[BS_PLACE_PLATE] = BS_PLACE_OUT;
        break;
    default: /* A strikeout, or a failed sacrifice. */
        move.to[BS_PLACE_PLATE] = BS_PLACE_OUT;
    }
    return move;
}

static struct bsi_move run_between_batters(struct path *path, int bases)
{
    struct bsi_move move = bsi_move_new(BS_NOBODY, bases);
    if (bases != 0 && happens(path, BSI_WILD_PITCH)) {
        bsi_move_advance(&move, BS_PLACE_FIRST, 1);
        move.kind = BS_EVENT_WILD_PITCH;
    } else if (try_extra_base(path, &move, BS_PLACE_FIRST, BSI_STEAL_SECOND,
                              BSI_CAUGHT_AT_SECOND) ||
               try_extra_base(path, &move, BS_PLACE_SECOND, BSI_STEAL_THIRD, BSI_CAUGHT_AT_THIRD)) {
        bool caught = bsi_move_count(&move, BS_PLACE_OUT) > 0;
        move.kind = caught ? BS_EVENT_CAUGHT_STEALING : BS_EVENT_STEAL;
    }
    return move;
}

/* What can follow a plate appearance depends only on the bases, so it is worked out once for each.
 */
struct sequels {
    int count;
    struct sequel {
        struct path path;
        struct bsi_move move;
        int runs, outs, bases;
    } at[SEQUELS_MAX];
};

static void list_sequels(struct sequels *sequels, const bs_rules_t *rules, int bases)
{
    struct path path = {.rates = rules->values};
    sequels->count = 0;
    do {
        struct bsi_move move = run_between_batters(&path, bases);
        sequels->at[sequels->count++] =
            (struct sequel){path, move, bsi_move_count(&move, BS_PLACE_SCORED),
                            bsi_move_count(&move, BS_PLACE_OUT), bsi_move_bases(&move)};
    } while (next_path(&path));
}

static double times_answers(double chance, const struct path *path)
{
    for (int i = 0; i < path->asked; i++)
        chance *= path->chances[i];
    return chance;
}

/* Stores a play for each sequel to the plate appearance on `path`, and returns how many. */
static int follow(struct bsi_play *plays, struct path *path, int kind, int state,
                  const struct sequels sequels_by_bases[BSI_BASE_MASKS])
{
    struct bsi_move batting = bat(path, kind, bsi_state_outs(state), bsi_state_bases(state));
    int outs = bsi_state_outs(state) + bsi_move_count(&batting, BS_PLACE_OUT);
    int runs = bsi_move_count(&batting, BS_PLACE_SCORED);
    double chance = times_answers(1, path);
    const struct sequels *sequels =
        &sequels_by_bases[outs < BSI_OUTS ? bsi_move_bases(&batting) : 0];
    for (int i = 0; i < sequels->count; i++) {
        const struct sequel *sequel = &sequels->at[i];
        int outs_after = outs + sequel->outs;
        plays[i].chance = times_answers(chance, &sequel->path);
        plays[i].batting = batting;
        plays[i].running = sequel->move;
        plays[i].runs = (uint8_t)(runs + sequel->runs);
        plays[i].state_after =
            (uint8_t)bsi_state(outs_after, outs_after < BSI_OUTS ? sequel->bases : 0);
    }
    return sequels->count;
}

void bsi_plays_compile(struct bsi_plays *plays, const bs_rules_t *rules)
{
    struct sequels sequels[BSI_BASE_MASKS];
    for (int bases = 0; bases < BSI_BASE_MASKS; bases++)
        list_sequels(&sequels[bases], rules, bases);
    int count = 0;
    for (int state = 0; state < BSI_STATES; state++) {
        for (int kind = 0; kind < BSI_BATTING_KINDS; kind++) {
            struct path path = {.rates = rules->values};
            plays->start[state][kind] = (uint16_t)count;
            do
                count += follow(&plays->play[count], &path, kind, state, sequels);
            while (next_path(&path));
        }
        plays->start[state][BSI_BATTING_KINDS] = (uint16_t)count;
    }
}
