/* It tries every legal move of every roll, and repeats each pair of turns until nothing changes. */
#include "plain_solver.h"

#include "dice_testing.h"

enum {
    STEP = BS_DICE_POINTS_STEP,
    TOTALS_MAX = 16,   /* In steps. */
    POINTS_MAX = 2500, /* In steps. A turn that gets this far passes. */
    REROLLS_MAX = 4,
    ROLLS_MAX = 462,
};

struct roll {
    double chance;
    int score, keep_count;
    struct keep {
        int points, dice;
    } keeps[BS_DICE_MOVES_MAX];
};

/* A turn under way, with what it has worked out. */
struct turn {
    int own, other; /* With `other` below 0, the turn is played for points. */
    int id;
    struct memo {
        int turn_id;
        double value;
    } memos[POINTS_MAX][BS_DICE_MAX + 1][REROLLS_MAX + 2];
};

struct plain {
    int target, full, rerolls, min_bank, opening;
    bool final_round;
    int roll_count[BS_DICE_MAX + 1];
    struct roll rolls[BS_DICE_MAX + 1][ROLLS_MAX];
    double wins[TOTALS_MAX][TOTALS_MAX];
    double reaches[POINTS_MAX]; /* The best chance that a turn scores this much. */
    struct turn turn;
};

static int compare_keeps(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct keep));
}

/* What a roll offers, with keeps that do the same thing listed once. */
static struct roll roll_of(const bs_dice_rules_t *rules, const struct dice *dice)
{
    struct roll roll = {0};
    bs_dice_move_t moves[BS_DICE_MOVES_MAX];
    assert_ok(bs_dice_score(rules, dice->faces, dice->count, &roll.score, NULL, NULL));
    int count = bs_dice_legal_moves(rules, dice->faces, dice->count, moves, LENGTH(moves), NULL);
    for (int i = 1; i < count; i++) {
        struct dice kept = dice_of(moves[i]);
        int left = (int)(dice->count - kept.count);
        struct keep keep = {0, left > 0 ? left : rule(rules, "dice")};
        assert_ok(bs_dice_score(rules, kept.faces, kept.count, &keep.points, NULL, NULL));
        if (!bsearch(&keep, roll.keeps, (size_t)roll.keep_count, sizeof keep, compare_keeps)) {
            roll.keeps[roll.keep_count++] = keep;
            qsort(roll.keeps, (size_t)roll.keep_count, sizeof keep, compare_keeps);
        }
    }
    return roll;
}

static void list_rolls(struct plain *plain, const bs_dice_rules_t *rules, int count)
{
    struct dice dice = {{1, 1, 1, 1, 1, 1}, (size_t)count};
    do {
        struct roll roll = roll_of(rules, &dice);
        struct roll *same = plain->rolls[count], *end = same + plain->roll_count[count];
        while (same < end && (same->score != roll.score ||
                              memcmp(same->keeps, roll.keeps, sizeof roll.keeps) != 0))
            same++;
        if (same == end)
            plain->rolls[count][plain->roll_count[count]++] = roll;
        same->chance += orders_of(&dice) / pow(6, count);
    } while (next_sorted_roll(&dice));
}

static int minimum(const struct plain *plain, int total)
{
    return total == 0 && plain->opening > plain->min_bank ? plain->opening : plain->min_bank;
}

double plain_pass(struct plain *plain, int own, int other, int points)
{
    int banked = points >= minimum(plain, own) ? points : 0, total = own + banked;
    if (other < 0)
        return banked;
    if (other >= plain->target)
        return total > other;
    if (total < plain->target)
        return 1 - plain->wins[other / STEP][total / STEP];
    int needed = (int)fmax(total + STEP - other, minimum(plain, other)) / STEP;
    return plain->final_round && needed < POINTS_MAX ? 1 - plain->reaches[needed] : 1;
}

static double work_out_roll(struct plain *plain, int points, int dice, int rerolls);

static inline double roll_value(struct plain *plain, int points, int dice, int rerolls)
{
    if (points / STEP >= POINTS_MAX)
        return 0;
    struct memo *memo = &plain->turn.memos[points / STEP][dice][rerolls + 1];
    if (memo->turn_id != plain->turn.id)
        *memo = (struct memo){plain->turn.id, work_out_roll(plain, points, dice, rerolls)};
    return memo->value;
}

static double work_out_roll(struct plain *plain, int points, int dice, int rerolls)
{
    const struct turn *turn = &plain->turn;
    /* Any roll busts more than one time in fifty, so none can beat a pass that is this good. */
    double bust = plain_pass(plain, turn->own, turn->other, 0), value = 0;
    double unbeatable = turn->other < 0 ? INFINITY : 1 - (1 - bust) / 50;
    for (int i = 0; i < plain->roll_count[dice]; i++) {
        const struct roll *roll = &plain->rolls[dice][i];
        double best =
            roll->score ? plain_pass(plain, turn->own, turn->other, points + roll->score) : bust;
        bool certain = best >= unbeatable;
        for (int k = 0; k < roll->keep_count && rerolls != 0 && !certain; k++) {
            double kept = roll_value(plain, points + roll->keeps[k].points, roll->keeps[k].dice,
                                     rerolls < 0 ? rerolls : rerolls - 1);
            best = kept > best ? kept : best;
        }
        value += roll->chance * best;
    }
    return value;
}

static void start_turn(struct plain *plain, int own, int other)
{
    plain->turn.own = own;
    plain->turn.other = other;
    plain->turn.id++;
}

double plain_roll(struct plain *plain, int own, int other, int points, int dice, int rerolls)
{
    if (own != plain->turn.own || other != plain->turn.other)
        start_turn(plain, own, other);
    return roll_value(plain, points, dice, rerolls);
}

static double turn_value(struct plain *plain, int own, int other)
{
    start_turn(plain, own, other); /* Afresh, since `wins` may have changed. */
    return roll_value(plain, 0, plain->full, plain->rerolls);
}

double plain_points_per_turn(struct plain *plain)
{
    return turn_value(plain, STEP, -1);
}

/* Fills `reaches` from one last turn against a distant leader, with ever greater head starts. */
static void find_reaches(struct plain *plain)
{
    int leader = (POINTS_MAX - 1) * STEP;
    start_turn(plain, STEP, leader);
    for (int needed = 1; needed < POINTS_MAX - TOTALS_MAX; needed++)
        plain->reaches[needed] =
            roll_value(plain, leader - needed * STEP, plain->full, plain->rerolls);
}

static double play_round(struct plain *plain, int low, int high, double ahead)
{
    plain->wins[high][low] = ahead;
    plain->wins[low][high] = turn_value(plain, low * STEP, high * STEP);
    return plain->wins[high][low] = turn_value(plain, high * STEP, low * STEP);
}

/* Rounds converge slowly when banks are rare, so every two are extended by Aitken's method. */
static void solve_pair(struct plain *plain, int low, int high)
{
    for (double start = 0.5;;) {
        double once = play_round(plain, low, high, start);
        if (fabs(once - start) < 1e-14)
            return;
        double twice = play_round(plain, low, high, once), ratio = (twice - once) / (once - start);
        start = ratio < 1 ? fmin(fmax(start + (once - start) / (1 - ratio), 0), 1) : twice;
    }
}

struct plain *plain_new(const bs_dice_rules_t *rules)
{
    struct plain *plain = calloc(1, sizeof *plain);
    if (!plain)
        abort();
    plain->target = rule(rules, "target");
    plain->full = rule(rules, "dice");
    plain->rerolls = rule(rules, "rerolls");
    plain->min_bank = rule(rules, "min-bank");
    plain->opening = rule(rules, "opening");
    plain->final_round = rule(rules, "final-round");
    assert_true(plain->target <= TOTALS_MAX * STEP && plain->rerolls <= REROLLS_MAX);
    for (int count = 1; count <= plain->full; count++)
        list_rolls(plain, rules, count);
    if (plain->final_round)
        find_reaches(plain);
    for (int high = plain->target / STEP - 1; high >= 0; high--)
        for (int low = high; low >= 0; low--)
            solve_pair(plain, low, high);
    start_turn(plain, 0, 0); /* Forgets what was worked out before the last change of `wins`. */
    return plain;
}

void plain_free(struct plain *plain)
{
    free(plain);
}
