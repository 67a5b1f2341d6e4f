#include "game/situation.h"

#include "support/memory.h"

#include <stddef.h>

enum { RUNS_MAX = 1000000, SLOT_MAX = BS_TEAM_MAX - 1 };

#define FIELD(member) offsetof(bs_situation_t, member)

static const struct {
    const char *name;
    size_t offset;
    int32_t least, most;
} fields[] = {
    [BS_SITUATION_INNING] = {"the inning", FIELD(inning), 1, BS_INNINGS_MAX},
    [BS_SITUATION_BATTING] = {"the side at bat", FIELD(batting), BS_AWAY, BS_HOME},
    [BS_SITUATION_OUTS] = {"the outs", FIELD(outs), 0, BSI_OUTS - 1},
    [BS_SITUATION_BASES] = {"the mask of bases", FIELD(bases), 0, BSI_BASE_MASKS - 1},
    [BS_SITUATION_AWAY_RUNS] = {"the visitors' runs", FIELD(runs[BS_AWAY]), 0, RUNS_MAX},
    [BS_SITUATION_HOME_RUNS] = {"the home team's runs", FIELD(runs[BS_HOME]), 0, RUNS_MAX},
    [BS_SITUATION_AWAY_UP] = {"the visitors' slot", FIELD(up[BS_AWAY]), 0, SLOT_MAX},
    [BS_SITUATION_HOME_UP] = {"the home team's slot", FIELD(up[BS_HOME]), 0, SLOT_MAX},
    [BS_SITUATION_HALF_RUNS] = {"the half inning's runs", FIELD(half_runs), 0, RUNS_MAX},
    [BS_SITUATION_FIRST_RUNNER] = {"the slot on first", FIELD(runner[1]), BS_NOBODY, SLOT_MAX},
    [BS_SITUATION_SECOND_RUNNER] = {"the slot on second", FIELD(runner[2]), BS_NOBODY, SLOT_MAX},
    [BS_SITUATION_THIRD_RUNNER] = {"the slot on third", FIELD(runner[3]), BS_NOBODY, SLOT_MAX},
};

void bsi_situation_name_runners(bs_situation_t *situation, int team_size)
{
    int slot = situation->up[situation->batting];
    for (int base = BS_PLACE_FIRST; base <= BS_PLACE_THIRD; base++) {
        if (!(situation->bases & bsi_base_bit(base))) {
            situation->runner[base] = BS_NOBODY;
            continue;
        }
        if (situation->runner[base] == BS_NOBODY)
            situation->runner[base] = (slot + team_size - 1) % team_size;
        slot = situation->runner[base];
    }
}

bs_status_t bs_situation_new(bs_situation_t **out, bs_error_t *error)
{
    return bs_situation_clone(&BSI_FIRST_PITCH, out, error);
}

bs_status_t bs_situation_clone(const bs_situation_t *situation, bs_situation_t **out,
                               bs_error_t *error)
{
    return BSI_CLONE(situation, out, error);
}

void bs_situation_free(bs_situation_t *situation)
{
    free(situation);
}

bs_status_t bs_situation_set(bs_situation_t *situation, bs_situation_field_t field, int32_t value,
                             bs_error_t *error)
{
    if (!situation)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    if (field < 0 || field >= BSI_LENGTH(fields))
        return bsi_fail(error, BS_ERROR_ARGUMENT, "a situation has no field %d", (int)field);
    if (value < fields[field].least || value > fields[field].most)
        return bsi_fail(error, BS_ERROR_ARGUMENT, "%s cannot be %d; expected %d to %d",
                        fields[field].name, (int)value, (int)fields[field].least,
                        (int)fields[field].most);
    memcpy((char *)situation + fields[field].offset, &value, sizeof value);
    return BS_OK;
}

int32_t bs_situation_get(const bs_situation_t *situation, bs_situation_field_t field)
{
    if (!situation)
        return BS_ERROR_NULL;
    if (field < 0 || field >= BSI_LENGTH(fields))
        return BS_ERROR_ARGUMENT;
    int32_t value = 0;
    memcpy(&value, (const char *)situation + fields[field].offset, sizeof value);
    return value;
}

static bs_status_t check_slots(const bs_situation_t *at, const bs_team_t *teams, bs_error_t *error)
{
    for (int side = 0; side < BSI_SIDES; side++)
        if (at->up[side] >= teams[side].size)
            return bsi_fail(error, BS_ERROR_ILLEGAL, "%s has %d batters, so batter %d cannot be up",
                            teams[side].name, teams[side].size, (int)at->up[side] + 1);
    const bs_team_t *batting = &teams[at->batting];
    for (int base = BS_PLACE_FIRST; base <= BS_PLACE_THIRD; base++)
        if ((at->bases & bsi_base_bit(base)) && at->runner[base] >= batting->size)
            return bsi_fail(error, BS_ERROR_ILLEGAL,
                            "%s has %d batters, so batter %d cannot be on base", batting->name,
                            batting->size, (int)at->runner[base] + 1);
    return BS_OK;
}

static bs_status_t check_score(const bs_situation_t *at, const bs_rules_t *rules, bs_error_t *error)
{
    int cap = bsi_rule(rules, BSI_RUN_CAP), half_runs = at->half_runs, inning = at->inning;
    if (half_runs > at->runs[at->batting])
        return bsi_fail(error, BS_ERROR_ILLEGAL,
                        "the side at bat has %d runs, so not %d in this half inning",
                        (int)at->runs[at->batting], half_runs);
    if (cap > 0 && half_runs >= cap)
        return bsi_fail(error, BS_ERROR_ILLEGAL,
                        "the half inning is over: it has %d runs, and run-cap is %d", half_runs,
                        cap);
    bool top_of_extra = at->batting == BS_AWAY && inning > bsi_rule(rules, BSI_INNINGS);
    if (at->runs[BS_HOME] > at->runs[BS_AWAY] &&
        (top_of_extra || bsi_can_walk_off(rules, inning, at->batting)))
        return bsi_fail(error, BS_ERROR_ILLEGAL,
                        "the game is over: the home team cannot lead in the %s of inning %d",
                        top_of_extra ? "top" : "bottom", inning);
    return BS_OK;
}

bs_status_t bs_situation_check(const bs_situation_t *situation, const bs_matchup_t *matchup,
                               bs_error_t *error)
{
    if (!situation || !matchup)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    int most = bsi_rule(&matchup->rules, BSI_MAX_INNINGS);
    if (situation->inning > most)
        return bsi_fail(error, BS_ERROR_ILLEGAL, "there is no inning %d: max-innings is %d",
                        (int)situation->inning, most);
    bs_status_t status = check_slots(situation, matchup->teams, error);
    return status == BS_OK ? check_score(situation, &matchup->rules, error) : status;
}
