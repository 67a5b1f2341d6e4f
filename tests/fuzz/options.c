/* A preset's name on one line, then `NAME=VALUE` lines, given to the rules of both games. */
#include "fuzz.h"

enum { VALUE_SIZE = 64 };

/* A refusal must change nothing, and what is taken must read back exactly from its own text. */
static void set_baseball(bs_rules_t *rules, const char *name, const char *value)
{
    char before[VALUE_SIZE] = "", after[VALUE_SIZE] = "";
    bs_rules_text(rules, name, before, sizeof before);
    bool taken = succeeded(bs_rules_set(rules, name, value, fuzz_error()));
    require(bs_rules_text(rules, name, after, sizeof after) < VALUE_SIZE);
    double number = bs_rules_number(rules, name);
    if (taken)
        require(bs_rules_set(rules, name, after, NULL) == BS_OK &&
                bs_rules_number(rules, name) == number);
    else
        require(strcmp(before, after) == 0);
}

static void set_dice(bs_dice_rules_t *rules, const char *name, const char *value)
{
    char text[VALUE_SIZE] = "";
    double before = bs_dice_rules_number(rules, name);
    bool taken = succeeded(bs_dice_rules_set(rules, name, value, fuzz_error()));
    double after = bs_dice_rules_number(rules, name);
    if (bs_dice_rules_text(rules, name, text, sizeof text) < 0)
        return;
    require(taken || after == before);
    require_ok(bs_dice_rules_set(rules, name, text, fuzz_error()));
    require(bs_dice_rules_number(rules, name) == after);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct input input = {bytes, length};
    bs_rules_t *rules = NULL;
    bs_dice_rules_t *dice_rules = NULL;
    bs_dice_strategy_t strategy = 0;
    char *preset = take_until(&input, '\n', NULL);
    succeeded(bs_rules_new(preset, &rules, fuzz_error()));
    succeeded(bs_dice_rules_new(preset, &dice_rules, fuzz_error()));
    succeeded(bs_dice_strategy_find(preset, &strategy, fuzz_error()));
    free(preset);
    while (input.length > 0) {
        char *name = take_until(&input, '=', NULL), *value = take_until(&input, '\n', NULL);
        set_baseball(rules, name, value);
        set_dice(dice_rules, name, value);
        free(name);
        free(value);
    }
    succeeded(bs_rules_check(rules, fuzz_error()));
    succeeded(bs_dice_rules_check(dice_rules, fuzz_error()));
    bs_rules_free(rules);
    bs_dice_rules_free(dice_rules);
    return 0;
}
