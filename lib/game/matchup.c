#include "game/matchup.h"

#include "support/memory.h"
#include "support/number.h"

#include <math.h>

static double mean_out_chance(const bs_team_t *team, const bs_rules_t *rules)
{
    double sum = 0;
    for (int slot = 0; slot < team->size; slot++) {
        struct bsi_chances chances = bsi_batter_chances(&team->batters[slot], rules, 0);
        sum += chances.of[BS_EVENT_STRIKEOUT] + chances.of[BS_EVENT_OUT];
    }
    return sum / team->size;
}

bs_status_t bs_team_check(const bs_team_t *team, const bs_rules_t *rules, bs_error_t *error)
{
    if (!team)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    bs_status_t status = bs_rules_check(rules, error);
    if (status != BS_OK)
        return status;
    const char *name = team->name[0] ? team->name : "the team";
    if (team->size == 0)
        return bsi_fail(error, BS_ERROR_ARGUMENT, "%s has no batters", name);
    double outs = mean_out_chance(team, rules);
    if (outs < BSI_LEAST_OUT_CHANCE && bsi_rule(rules, BSI_RUN_CAP) == 0)
        return bsi_fail(error, BS_ERROR_LIMIT,
                        "%s (led by %s) almost never gets out: its mean chance of an out is %s%%; "
                        "expected at least 10%%, or the option run-cap",
                        name, team->batters[0].name, BSI_NUMBER(floor(outs * 1000) / 10));
    return BS_OK;
}

bool bsi_matchup_plays_as(const bs_matchup_t *matchup, const bs_matchup_t *other)
{
    for (int rule = 0; rule < BSI_RULES; rule++)
        if (matchup->rules.values[rule] != other->rules.values[rule])
            return false;
    return bsi_team_plays_as(&matchup->teams[BS_AWAY], &other->teams[BS_AWAY]) &&
           bsi_team_plays_as(&matchup->teams[BS_HOME], &other->teams[BS_HOME]);
}

bs_status_t bs_matchup_new(const bs_team_t *away, const bs_team_t *home, const bs_rules_t *rules,
                           bs_matchup_t **out, bs_error_t *error)
{
    if (!away || !home || !rules || !out)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    bs_status_t status = bs_team_check(away, rules, error);
    if (status == BS_OK)
        status = bs_team_check(home, rules, error);
    if (status != BS_OK)
        return status;
    bs_matchup_t *matchup = calloc(1, sizeof *matchup);
    if (!matchup)
        return bsi_fail_plain(error, BS_ERROR_MEMORY);
    matchup->rules = *rules;
    matchup->teams[BS_AWAY] = *away;
    matchup->teams[BS_HOME] = *home;
    bsi_plays_compile(&matchup->plays, rules);
    *out = matchup;
    return BS_OK;
}

bs_status_t bs_matchup_clone(const bs_matchup_t *matchup, bs_matchup_t **out, bs_error_t *error)
{
    return BSI_CLONE(matchup, out, error);
}

void bs_matchup_free(bs_matchup_t *matchup)
{
    free(matchup);
}

const bs_team_t *bs_matchup_team(const bs_matchup_t *matchup, bs_side_t side)
{
    return matchup && bsi_is_side(side) ? &matchup->teams[side] : NULL;
}

const bs_rules_t *bs_matchup_rules(const bs_matchup_t *matchup)
{
    return matchup ? &matchup->rules : NULL;
}

int32_t bs_matchup_sacrifices(const bs_matchup_t *matchup, bs_side_t side, int32_t slot,
                              int32_t outs, int32_t bases)
{
    if (!matchup)
        return BS_ERROR_NULL;
    const bs_batter_t *batter = bs_team_batter(bs_matchup_team(matchup, side), slot);
    if (!batter || !bsi_is_state(outs, bases))
        return BS_ERROR_ARGUMENT;
    return bsi_batter_sacrifices(batter, &matchup->rules, bsi_state(outs, bases));
}
