/* The solver against a plain one, and against played games, under random rules. */
#include "dice_testing.h"
#include "plain_solver.h"

#define TOLERANCE 1e-9

static bs_dice_solver_t *solve(const bs_dice_rules_t *rules)
{
    bs_dice_solver_t *solver = NULL;
    assert_ok(bs_dice_solver_new(rules, BS_DICE_STRATEGY_OPTIMAL, NULL, &solver, NULL));
    return solver;
}

/* Situations that play cannot reach are among these. */
static void set_random_situation(bs_dice_t *game, bs_rng_t *rng)
{
    const bs_dice_rules_t *rules = bs_dice_game_rules(game);
    int steps = rule(rules, "target") / 50, rerolls = rule(rules, "rerolls");
    int32_t totals[2];
    totals[0] = 50 * pick(rng, steps);
    totals[1] = 50 * pick(rng, rule(rules, "final-round") ? steps + 8 : steps);
    int points = 50 * pick(rng, 10), dice = 1 + pick(rng, rule(rules, "dice"));
    assert_ok(bs_dice_set_situation(game, totals, 2, 0, points, dice,
                                    rerolls < 0 ? rerolls : pick(rng, rerolls + 1), NULL));
}

static double plain_value(struct plain *plain, const bs_dice_t *game, int other)
{
    return plain_roll(plain, bs_dice_total(game, 0), other, bs_dice_turn_points(game),
                      bs_dice_to_roll(game), bs_dice_rerolls_left(game));
}

/* To the plain solver, an opponent with a total below 0 means playing for points. */
static void check_ranking(const bs_dice_solver_t *solver, struct plain *plain,
                          const bs_dice_t *game, bs_dice_measure_t measure)
{
    int other = measure == BS_DICE_MEASURE_WIN ? bs_dice_total(game, 1) : -1;
    int score = bs_dice_last_roll_score(game), points = bs_dice_turn_points(game) + score;
    bs_dice_move_t moves[BS_DICE_MOVES_MAX];
    double values[BS_DICE_MOVES_MAX];
    int32_t count = 0;
    assert_ok(
        bs_dice_solver_rank(solver, measure, game, moves, values, LENGTH(moves), &count, NULL));
    assert_int_equal(count, bs_dice_moves(game, NULL, 0));
    for (int i = 0; i < count; i++) {
        bs_dice_t *after = NULL;
        assert_ok(bs_dice_clone(game, &after, NULL));
        assert_ok(bs_dice_play(after, moves[i], NULL));
        double expected = moves[i] == BS_DICE_PASS
                              ? plain_pass(plain, bs_dice_total(game, 0), other, score ? points : 0)
                              : plain_value(plain, after, other);
        assert_near(values[i], expected, TOLERANCE);
        assert_true(i == 0 || values[i] <= values[i - 1] + TOLERANCE);
        bs_dice_free(after);
    }
    if (measure == BS_DICE_MEASURE_WIN) {
        bs_dice_move_t chosen = -1;
        double chance = -1;
        assert_ok(bs_dice_solver_choose(solver, BS_DICE_STRATEGY_OPTIMAL, game, &chosen, NULL));
        assert_int_equal(chosen, moves[0]);
        assert_ok(bs_dice_solver_win(solver, game, 1, &chance, NULL));
        assert_near(chance, 1 - values[0], TOLERANCE);
    }
}

static void check_against_plain(bs_dice_rules_t *rules, bs_rng_t *rng)
{
    bs_dice_solver_t *solver = solve(rules);
    struct plain *plain = plain_new(rules);
    bs_dice_t *game = NULL;
    assert_ok(bs_dice_new(rules, 2, 1, 0, &game, NULL));
    assert_near(bs_dice_solver_points_per_turn(solver), plain_points_per_turn(plain), TOLERANCE);
    assert_near(bs_dice_solver_first_player_wins(solver), plain_value(plain, game, 0), TOLERANCE);
    for (int i = 0; i < 10; i++) {
        double chance = -1;
        set_random_situation(game, rng);
        assert_ok(bs_dice_solver_win(solver, game, 0, &chance, NULL));
        assert_near(chance, plain_value(plain, game, bs_dice_total(game, 1)), TOLERANCE);
        assert_ok(bs_dice_roll(game));
        check_ranking(solver, plain, game, BS_DICE_MEASURE_WIN);
        if (i < 3)
            check_ranking(solver, plain, game, BS_DICE_MEASURE_POINTS);
    }
    bs_dice_free(game);
    plain_free(plain);
    bs_dice_solver_free(solver);
    bs_dice_rules_free(rules);
}

TEST(the_solver_agrees_with_a_plain_one)
{
    bs_rng_t *rng = new_rng(4);
    check_against_plain(rules_of("farkle target=400"), rng);
    check_against_plain(rules_of("basic keep=any target=500 min-bank=700"), rng);
    for (int i = 0; i < 30; i++)
        check_against_plain(random_rules(rng), rng);
    bs_rng_free(rng);
}

/* Plays games with `seats` as the players' strategies, and checks the share that `hero` wins. */
static void check_played(const bs_dice_solver_t *solver, const bs_dice_rules_t *rules,
                         const bs_dice_strategy_t seats[2], int hero, double exact)
{
    enum { GAMES = 1500 };
    bs_dice_t *game = NULL;
    assert_ok(bs_dice_new(rules, 2, 6, 0, &game, NULL));
    int wins = 0;
    for (int i = 0; i < GAMES; i++) {
        set_totals(game, (int32_t[]){0, 0});
        while (bs_dice_roll(game) == BS_OK) {
            bs_dice_move_t move = -1;
            assert_ok(
                bs_dice_solver_choose(solver, seats[bs_dice_player(game)], game, &move, NULL));
            assert_ok(bs_dice_play(game, move, NULL));
        }
        wins += bs_dice_winner(game) == hero;
    }
    assert_near((double)wins / GAMES, exact, 4 * sqrt(exact * (1 - exact) / GAMES));
    bs_dice_free(game);
}

TEST(duels_agree_with_the_solution_and_with_played_games)
{
    bs_rng_t *rng = new_rng(5);
    for (int i = 0; i < 27;) {
        bs_dice_rules_t *rules = random_rules(rng);
        assert_ok(bs_dice_rules_set(rules, "target", "1000", NULL));
        bs_dice_solver_t *solver = solve(rules);
        if (bs_dice_solver_points_per_turn(solver) > 80) {
            bs_dice_strategy_t hero = i % 3, rival = i / 3 % 3;
            double first = -1, second = -1, optimal = bs_dice_solver_first_player_wins(solver);
            assert_ok(bs_dice_solver_duel(solver, hero, rival, NULL, &first, &second, NULL));
            if (hero == rival)
                assert_near(first + second, 1, TOLERANCE);
            if (hero == BS_DICE_STRATEGY_OPTIMAL)
                assert_true(first > optimal - 1e-8 && second > 1 - optimal - 1e-8);
            if (rival == BS_DICE_STRATEGY_OPTIMAL)
                assert_true(first < optimal + 1e-8 && second < 1 - optimal + 1e-8);
            if (i++ % 2 == 0)
                check_played(solver, rules, (bs_dice_strategy_t[]){hero, rival}, 0, first);
            else
                check_played(solver, rules, (bs_dice_strategy_t[]){rival, hero}, 1, second);
        }
        bs_dice_solver_free(solver);
        bs_dice_rules_free(rules);
    }
    bs_rng_free(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_a_plain_one),
        cmocka_unit_test(duels_agree_with_the_solution_and_with_played_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
