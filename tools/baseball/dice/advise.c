/* `baseball dice advise`: every legal move after a roll, ranked. */
#include "commands.h"
#include "dice/common.h"
#include "frame/text.h"
#include "frame/work.h"

#include <string.h>

/* Without the flag, the most that can be left: all of them after a turn's first roll. */
static int32_t read_rerolls(const arguments_t *arguments, const rules_t *rules, bool is_first_roll)
{
    const char *text = flag_text(arguments, "rerolls-left", NULL);
    int32_t all = (int32_t)bs_dice_rules_number(rules->dice, "rerolls");
    if (!text)
        return is_first_roll || all <= 0 ? all : all - 1;
    if (strcmp(text, "unlimited") == 0 || strcmp(text, "-1") == 0)
        return BS_DICE_UNLIMITED;
    return require_integer("--rerolls-left", text, 0, all == BS_DICE_UNLIMITED ? INT32_MAX : all);
}

static bs_dice_t *read_position(const arguments_t *arguments, const rules_t *rules)
{
    roll_t roll = roll_of_operands(arguments);
    int32_t totals[2] = {0, 0};
    flag_pair(arguments, "score", '-', "your total and the other's, such as 4200-6100", totals);
    int32_t turn = flag_integer(arguments, "turn", 0, BS_DICE_POINTS_MAX, 0);
    bool is_first_roll = turn == 0 && roll.count == bs_dice_rules_number(rules->dice, "dice");
    int32_t rerolls = read_rerolls(arguments, rules, is_first_roll);

    bs_dice_t *game = NULL;
    check(bs_dice_new(rules->dice, 2, 0, 0, &game, failure()));
    check(bs_dice_set_situation(game, totals, 2, 0, turn, roll.count, rerolls, failure()));
    check(bs_dice_supply_roll(game, roll.dice, (size_t)roll.count, failure()));
    return game;
}

static void print_json(const advice_t *advice, const bs_dice_t *game, const rules_t *rules)
{
    object_t out = object_begin(stdout);
    list_begin(&out, "moves");
    for (int32_t rank = 0; rank < advice->count; rank++)
        put(&out, NULL,
            json_pack("{so sf sf}", "keep", roll_json(kept_dice(advice->moves[rank])), "win",
                      advice->win[rank], "points", advice->points[rank]));
    list_end(&out);
    put(&out, "rerolls_left", json_integer(bs_dice_rerolls_left(game)));
    end_with_rules(&out, rules);
}

static void print_position(const bs_dice_t *game, const rules_t *rules)
{
    int32_t rerolls = bs_dice_rerolls_left(game);
    char left[32] = "";
    if (rerolls != BS_DICE_UNLIMITED)
        append(left, sizeof left, " and %d re-roll%s left", rerolls, plural(rerolls));
    print_title(rules, "%s at %d-%d, with %d in the turn%s", roll_text(last_roll(game)).text,
                bs_dice_total(game, 0), bs_dice_total(game, 1), bs_dice_turn_points(game), left);
}

static void run(const arguments_t *arguments)
{
    rules_t rules = dice_rules_of_flags(arguments);
    bs_dice_t *game = read_position(arguments, &rules);
    bs_dice_solver_t *solver = solve_for(arguments, &rules, BS_DICE_STRATEGY_OPTIMAL);
    advice_t advice = advise(solver, game);
    if (has_flag(arguments, "json")) {
        print_json(&advice, game, &rules);
    } else {
        print_position(game, &rules);
        print_advice(&advice, game, advice.count);
    }
    bs_dice_solver_free(solver);
    bs_dice_free(game);
    rules_free(&rules);
}

static const flag_t flags[] = {
    {"score", "YOU-OTHER", "the banked totals, yours first (default: 0-0)", NULL},
    {"turn", "POINTS", "points kept so far in this turn (default: 0)", NULL},
    {"rerolls-left", "R", "rolls that may follow (default: the most possible)", NULL},
    JSON_FLAG,
    {0},
};

const command_t dice_advise_command = {
    .name = "dice advise",
    .operands = "DIE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "rank every legal move after a roll",
    .description = "Ranks every legal move by the chance to win against one perfect opponent.",
    .example = "baseball dice advise 1 5 2 3 --score 4200-6100 --turn 200 --rerolls-left 1",
    .groups = {{"Options", flags}, {"Rules", dice_rule_flags}, {"Speed", work_flags}},
    .run = run,
};
