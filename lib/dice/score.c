#include "dice/score.h"

#include "support/error.h"

enum { TRIPLE = 3, SHORT_STRAIGHT = 5 };

/* The points for `size` dice of one face as a single combination, or 0 if they are none. */
static int of_a_kind(const bs_dice_rules_t *rules, int face, int size)
{
    if (size == 1)
        return face == 1 ? 100 : face == 5 ? 50 : 0;
    int triple = face == 1 ? bsi_dice_rule(rules, BSI_DICE_THREE_ONES) : 100 * face;
    if (size <= TRIPLE)
        return size == TRIPLE ? triple : 0;
    switch (bsi_dice_rule(rules, BSI_DICE_KIND)) {
    case BSI_KIND_ADD:
        return triple * (size - TRIPLE + 1);
    case BSI_KIND_DOUBLE:
        return triple << (size - TRIPLE);
    case BSI_KIND_FLAT:
        return 1000 * (size - TRIPLE);
    default:
        return 0;
    }
}

/* Adds to `split` the best that `count` dice of one face make among themselves. */
static void add_face(const bs_dice_rules_t *rules, int face, int count, struct bsi_split *split)
{
    int points[BS_DICE_MAX + 1] = {0}, used[BS_DICE_MAX + 1] = {0};
    for (int have = 1; have <= count; have++) {
        for (int size = 1; size <= have; size++) {
            int group = of_a_kind(rules, face, size);
            int sum = group + points[have - size], dice = (group ? size : 0) + used[have - size];
            if (sum > points[have] || (sum == points[have] && dice > used[have])) {
                points[have] = sum;
                used[have] = dice;
            }
        }
    }
    split->points += points[count];
    bsi_hand_add(&split->used, face, used[count]);
}

/* The split that takes one die of each face from `low` to `high`, and then the rest by face. */
static struct bsi_split split_around(const bs_dice_rules_t *rules, const struct bsi_hand *hand,
                                     int low, int high, int points)
{
    struct bsi_split split = {.points = points};
    for (int face = 1; face <= BSI_FACES; face++) {
        int taken = face >= low && face <= high;
        if (hand->count[face] < taken)
            return (struct bsi_split){0};
        bsi_hand_add(&split.used, face, taken);
        if (hand->count[face] > taken)
            add_face(rules, face, hand->count[face] - taken, &split);
    }
    return split;
}

/* The points for a combination of six dice and several faces, or 0 if `hand` is none. */
static int whole_hand_points(const bs_dice_rules_t *rules, const struct bsi_hand *hand)
{
    int faces_with[BS_DICE_MAX + 1] = {0};
    for (int face = 1; face <= BSI_FACES; face++)
        faces_with[hand->count[face]]++;
    if (faces_with[1] == BSI_FACES)
        return bsi_dice_rule(rules, BSI_DICE_STRAIGHT);
    if (faces_with[2] == 3)
        return bsi_dice_rule(rules, BSI_DICE_THREE_PAIRS);
    if (faces_with[4] && faces_with[2])
        return bsi_dice_rule(rules, BSI_DICE_FOUR_AND_PAIR);
    return faces_with[TRIPLE] == 2 ? bsi_dice_rule(rules, BSI_DICE_TWO_TRIPLETS) : 0;
}

static void prefer(struct bsi_split *best, struct bsi_split other)
{
    bool uses_more = other.points > 0 && other.used.size > best->used.size;
    if (other.points > best->points || (other.points == best->points && uses_more))
        *best = other;
}

struct bsi_split bsi_dice_split(const bs_dice_rules_t *rules, const struct bsi_hand *hand)
{
    struct bsi_split best = split_around(rules, hand, 0, 0, 0);
    if (hand->size < SHORT_STRAIGHT)
        return best;
    for (int low = 1; low <= 2; low++) {
        int points =
            bsi_dice_rule(rules, low == 1 ? BSI_DICE_LOW_STRAIGHT : BSI_DICE_HIGH_STRAIGHT);
        if (points > 0)
            prefer(&best, split_around(rules, hand, low, low + SHORT_STRAIGHT - 1, points));
    }
    prefer(&best, (struct bsi_split){whole_hand_points(rules, hand), *hand});
    return best;
}

void bsi_dice_best_scores(const bs_dice_rules_t *rules, int best[BS_DICE_MAX + 1])
{
    for (int size = 0; size <= BS_DICE_MAX; size++)
        best[size] = 0;
    struct bsi_hand hand = {0};
    while (bsi_hand_next(&hand, NULL, bsi_dice_rule(rules, BSI_DICE_COUNT))) {
        int points = bsi_dice_split(rules, &hand).points;
        if (points > best[hand.size])
            best[hand.size] = points;
    }
}

bs_status_t bsi_dice_judge(const bs_dice_rules_t *rules, const struct bsi_hand *roll,
                           const struct bsi_hand *kept, struct bsi_keep *keep, bs_error_t *error)
{
    for (int face = 1; face <= BSI_FACES; face++) {
        if (kept->count[face] > 0 && roll->count[face] == 0)
            return bsi_fail(error, BS_ERROR_ILLEGAL, "no %d was rolled", face);
        if (kept->count[face] > roll->count[face])
            return bsi_fail(error, BS_ERROR_ILLEGAL, "the move keeps %d %ds, but the roll has %d",
                            kept->count[face], face, roll->count[face]);
    }
    struct bsi_split split = bsi_dice_split(rules, kept);
    if (bsi_dice_rule(rules, BSI_DICE_KEEP) == BSI_KEEP_SCORING)
        for (int face = 1; face <= BSI_FACES; face++)
            if (split.used.count[face] < kept->count[face])
                return bsi_fail(error, BS_ERROR_ILLEGAL,
                                "a kept %d scores nothing, and only scoring dice may be kept",
                                face);
    bool hot = split.used.size == roll->size && bsi_dice_rule(rules, BSI_DICE_HOT_DICE);
    int dice = hot ? bsi_dice_rule(rules, BSI_DICE_COUNT) : roll->size - kept->size;
    *keep = (struct bsi_keep){bsi_hand_move(kept), split.points, dice};
    return BS_OK;
}

int bsi_dice_list_moves(const bs_dice_rules_t *rules, const struct bsi_hand *roll, bool may_reroll,
                        struct bsi_keep moves[BS_DICE_MOVES_MAX])
{
    moves[0] = (struct bsi_keep){BS_DICE_PASS, bsi_dice_split(rules, roll).points, 0};
    int count = 1;
    if (moves[0].points == 0 || !may_reroll)
        return count;
    struct bsi_hand kept = {0};
    while (bsi_hand_next(&kept, roll, roll->size)) {
        struct bsi_keep keep;
        if (bsi_dice_judge(rules, roll, &kept, &keep, NULL) != BS_OK || keep.dice == 0)
            continue;
        int at = count++;
        for (; moves[at - 1].move > keep.move; at--)
            moves[at] = moves[at - 1];
        moves[at] = keep;
    }
    return count;
}

int32_t bsi_dice_copy_moves(const bs_dice_rules_t *rules, const struct bsi_hand *roll,
                            bool may_reroll, bs_dice_move_t *moves, size_t size)
{
    struct bsi_keep keeps[BS_DICE_MOVES_MAX];
    bs_dice_move_t listed[BS_DICE_MOVES_MAX] = {0};
    int count = bsi_dice_list_moves(rules, roll, may_reroll, keeps);
    for (int i = 0; i < count; i++)
        listed[i] = keeps[i].move;
    return bsi_dice_copy_out(listed, count, moves, size);
}

static bs_status_t read_roll(const bs_dice_rules_t *rules, const int32_t *dice, size_t count,
                             struct bsi_hand *roll, bs_error_t *error)
{
    if (!rules)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    if (count == 0)
        return bsi_fail(error, BS_ERROR_ARGUMENT, "a roll needs at least one die");
    return bsi_hand_from_dice(roll, dice, count, bsi_dice_rule(rules, BSI_DICE_COUNT), error);
}

bs_status_t bs_dice_score(const bs_dice_rules_t *rules, const int32_t *dice, size_t count,
                          int32_t *score, bs_dice_move_t *scoring, bs_error_t *error)
{
    struct bsi_hand roll;
    bs_status_t status = read_roll(rules, dice, count, &roll, error);
    if (status != BS_OK)
        return status;
    struct bsi_split split = bsi_dice_split(rules, &roll);
    if (score)
        *score = split.points;
    if (scoring)
        *scoring = bsi_hand_move(&split.used);
    return BS_OK;
}

int32_t bs_dice_legal_moves(const bs_dice_rules_t *rules, const int32_t *dice, size_t count,
                            bs_dice_move_t *moves, size_t size, bs_error_t *error)
{
    struct bsi_hand roll;
    if (!moves && size > 0)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    bs_status_t status = read_roll(rules, dice, count, &roll, error);
    return status == BS_OK ? bsi_dice_copy_moves(rules, &roll, true, moves, size) : status;
}
