/* Making, copying and editing a game. step.c plays it, and scoreboard.c reads it. */
#include "game/game.h"

#include "support/memory.h"

/* Clears the line score from the half inning under way to the end. */
static void restart_line(bs_game_t *game)
{
    const bs_situation_t *now = &game->now;
    for (int inning = now->inning; inning <= BS_INNINGS_MAX; inning++) {
        if (inning > now->inning)
            game->line[BS_AWAY][inning - 1] = BS_NOBODY;
        game->line[BS_HOME][inning - 1] = BS_NOBODY;
    }
    game->line[now->batting][now->inning - 1] = now->half_runs;
}

bs_status_t bs_game_new(const bs_matchup_t *matchup, uint64_t seed, uint64_t index, bs_game_t **out,
                        bs_error_t *error)
{
    if (!matchup || !out)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    bs_game_t *game = calloc(1, sizeof *game);
    if (!game)
        return bsi_fail_plain(error, BS_ERROR_MEMORY);
    game->matchup = *matchup;
    game->now = BSI_FIRST_PITCH;
    restart_line(game);
    for (int side = 0; side < BSI_SIDES; side++)
        for (int slot = 0; slot < matchup->teams[side].size; slot++)
            bsi_box_enter(&game->boxes[side], slot, matchup->teams[side].batters[slot].name);
    bs_game_reseed(game, seed, index);
    *out = game;
    return BS_OK;
}

bs_status_t bs_game_clone(const bs_game_t *game, bs_game_t **out, bs_error_t *error)
{
    return BSI_CLONE(game, out, error);
}

bs_status_t bs_game_copy(bs_game_t *game, const bs_game_t *source)
{
    if (!game || !source)
        return BS_ERROR_NULL;
    memmove(game, source, sizeof *game);
    return BS_OK;
}

void bs_game_free(bs_game_t *game)
{
    free(game);
}

bs_status_t bs_game_reseed(bs_game_t *game, uint64_t seed, uint64_t index)
{
    if (!game)
        return BS_ERROR_NULL;
    game->rngs[BS_AWAY] = bsi_rng_modern(seed, index, BSI_STREAM_AWAY);
    game->rngs[BS_HOME] = bsi_rng_modern(seed, index, BSI_STREAM_HOME);
    game->shared_rng = false;
    return BS_OK;
}

bs_status_t bs_game_set_rng(bs_game_t *game, const bs_rng_t *rng)
{
    if (!game || !rng)
        return BS_ERROR_NULL;
    game->rngs[BS_AWAY] = game->rngs[BS_HOME] = *rng;
    game->shared_rng = true;
    return BS_OK;
}

void bsi_game_count_runners(bs_game_t *game, enum bs_stat stat)
{
    for (int base = BS_PLACE_FIRST; base <= BS_PLACE_THIRD; base++)
        if (game->now.runner[base] != BS_NOBODY)
            bsi_box_count(&game->boxes[game->now.batting], game->now.runner[base], stat);
}

/* Takes out of both situations each runner who is on base in both, in the same half inning. */
static void drop_common_runners(bs_situation_t *a, bs_situation_t *b)
{
    if (a->inning != b->inning || a->batting != b->batting)
        return;
    for (int i = BS_PLACE_FIRST; i <= BS_PLACE_THIRD; i++)
        for (int j = BS_PLACE_FIRST; j <= BS_PLACE_THIRD; j++)
            if (a->runner[i] == b->runner[j])
                a->runner[i] = b->runner[j] = BS_NOBODY;
}

bs_status_t bs_game_set_situation(bs_game_t *game, const bs_situation_t *situation,
                                  bs_error_t *error)
{
    if (!game || !situation)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    bs_status_t status = bs_situation_check(situation, &game->matchup, error);
    if (status != BS_OK)
        return status;
    bs_situation_t next = *situation;
    bsi_situation_name_runners(&next, game->matchup.teams[next.batting].size);

    /* The box score must still account for everyone who leaves or joins the bases. */
    bs_situation_t joining = next;
    drop_common_runners(&game->now, &joining);
    bsi_game_count_runners(game, BS_STAT_LEFT_ON_BASE);
    game->now = joining;
    bsi_game_count_runners(game, BS_STAT_PLACED);

    game->now = next;
    game->over = false;
    game->event_count = 0;
    restart_line(game);
    return BS_OK;
}

bs_status_t bs_game_situation(const bs_game_t *game, bs_situation_t *situation)
{
    if (!game || !situation)
        return BS_ERROR_NULL;
    if (game->over)
        return BS_ERROR_STATE;
    *situation = game->now;
    return BS_OK;
}

bs_status_t bs_game_substitute(bs_game_t *game, bs_side_t side, int32_t slot,
                               const bs_batter_t *batter, bs_error_t *error)
{
    if (!game || !batter)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    if (!bsi_is_side(side))
        return bsi_fail(error, BS_ERROR_ARGUMENT, "there is no side %d", (int)side);
    if (game->over)
        return bsi_fail(error, BS_ERROR_STATE, "the game is over");
    bs_team_t team = game->matchup.teams[side];
    if (game->boxes[side].player_count == BS_GAME_PLAYERS_MAX)
        return bsi_fail(error, BS_ERROR_LIMIT, "%s has used %d players, which is the limit",
                        team.name, BS_GAME_PLAYERS_MAX);
    bs_status_t status = bs_team_replace(&team, slot, batter, error);
    if (status == BS_OK)
        status = bs_team_check(&team, &game->matchup.rules, error);
    if (status != BS_OK)
        return status;
    game->matchup.teams[side] = team;
    bsi_box_enter(&game->boxes[side], slot, team.batters[slot].name);
    return BS_OK;
}
