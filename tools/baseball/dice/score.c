/* `baseball dice score`. */
#include "commands.h"
#include "dice/common.h"

static void run(const arguments_t *arguments)
{
    rules_t rules = dice_rules_of_flags(arguments);
    roll_t roll = roll_of_operands(arguments);
    int32_t score = 0;
    bs_dice_move_t scoring = BS_DICE_PASS;
    check(bs_dice_score(rules.dice, roll.dice, (size_t)roll.count, &score, &scoring, failure()));
    if (has_flag(arguments, "json")) {
        object_t out = object_begin(stdout);
        put(&out, "score", json_integer(score));
        put(&out, "scoring", roll_json(kept_dice(scoring)));
        end_with_rules(&out, &rules);
    } else if (score == 0) {
        puts("0 points: a bust");
    } else {
        printf("%d points, from %s\n", score, move_text(scoring).text);
    }
    rules_free(&rules);
}

const command_t dice_score_command = {
    .name = "dice score",
    .operands = "DIE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "score one roll",
    .description = "Scores one roll as its best split into combinations.",
    .example = "baseball dice score 1 4 1 1 3 6",
    .groups = {{"Options", json_flags}, {"Rules", dice_rule_flags}},
    .run = run,
};
