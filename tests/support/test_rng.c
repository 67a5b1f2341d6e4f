#include "testing.h"

static bs_rng_t *new_rng(bs_rng_kind_t kind, uint64_t seed, uint64_t index)
{
    bs_rng_t *rng = NULL;
    assert_ok(bs_rng_new(kind, seed, index, &rng, NULL));
    return rng;
}

static uint32_t next(bs_rng_t *rng)
{
    uint32_t draw = 0;
    assert_ok(bs_rng_next(rng, &draw));
    return draw;
}

TEST(classic_generator_starts_as_specified)
{
    bs_rng_t *rng = new_rng(BS_RNG_CLASSIC, 1, 0);
    assert_int_equal(bs_rng_kind(rng), BS_RNG_CLASSIC);
    assert_int_equal(next(rng), 39022);
    assert_int_equal(next(rng), 61087);
    assert_int_equal(next(rng), 20196);
    bs_rng_free(rng);
}

TEST(classic_try_succeeds_on_equality)
{
    bs_rng_t *rng = new_rng(BS_RNG_CLASSIC, 1, 0);
    int32_t success = -1;
    assert_ok(bs_rng_try(rng, 39022 / 65536.0, &success, NULL));
    assert_int_equal(success, 1);
    assert_ok(bs_rng_try(rng, 61086 / 65536.0, &success, NULL));
    assert_int_equal(success, 0);
    assert_int_equal(bs_rng_try(rng, 1.5, &success, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_rng_try(rng, NAN, &success, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(next(rng), 20196);
    bs_rng_free(rng);
}

/* The known answer of Philox4x32-10 for a zero key and counter, from Random123. */
TEST(seeding_matches_the_philox_vector)
{
    static const uint32_t expected[] = {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8};
    uint32_t words[BS_RNG_STATE_WORDS];
    bs_rng_t *rng = new_rng(BS_RNG_MODERN, 0, 0);
    assert_int_equal(bs_rng_state(rng, words, LENGTH(words)), LENGTH(words));
    assert_memory_equal(words, expected, sizeof expected);
    bs_rng_free(rng);
}

/* The reference output of xoshiro128++ from state 1, 2, 3, 4, as rand_xoshiro publishes it. */
TEST(draws_match_the_xoshiro_vector)
{
    static const uint32_t start[] = {1, 2, 3, 4};
    static const uint32_t expected[] = {641,        1573767,    3222811527, 3517856514, 836907274,
                                        4247214768, 3867114732, 1355841295, 495546011,  621204420};
    bs_rng_t *rng = new_rng(BS_RNG_MODERN, 0, 0);
    assert_ok(bs_rng_set_state(rng, start, LENGTH(start), NULL));
    for (size_t i = 0; i < LENGTH(expected); i++)
        assert_int_equal(next(rng), expected[i]);
    bs_rng_free(rng);
}

TEST(seed_and_index_are_mixed_not_added)
{
    bs_rng_t *one = new_rng(BS_RNG_MODERN, 1, 2), *other = new_rng(BS_RNG_MODERN, 2, 1);
    assert_int_not_equal(next(one), next(other));
    bs_rng_free(one);
    bs_rng_free(other);
}

TEST(a_clone_draws_the_same)
{
    bs_rng_t *rng = new_rng(BS_RNG_MODERN, 7, 3), *clone = NULL;
    next(rng);
    assert_ok(bs_rng_clone(rng, &clone, NULL));
    for (int i = 0; i < 10; i++)
        assert_int_equal(next(rng), next(clone));
    bs_rng_free(rng);
    bs_rng_free(clone);
}

TEST(impossible_states_are_refused)
{
    static const uint32_t zero[4] = {0}, wide[4] = {65536};
    bs_rng_t *modern = new_rng(BS_RNG_MODERN, 1, 0), *classic = new_rng(BS_RNG_CLASSIC, 1, 0);
    bs_rng_t *none = NULL;
    assert_int_equal(bs_rng_set_state(modern, zero, 4, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_rng_set_state(modern, wide, 3, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_rng_set_state(classic, wide, 4, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_rng_new(BS_RNG_CLASSIC, 65536, 0, &none, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_rng_new(BS_RNG_CLASSIC, 1, 1, &none, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_rng_new(2, 1, 0, &none, NULL), BS_ERROR_ARGUMENT);
    assert_null(none);
    assert_int_equal(next(classic), 39022);
    bs_rng_free(modern);
    bs_rng_free(classic);
}

/* One period of the classic generator holds every draw once, so any bias would show exactly. */
TEST(dice_are_exactly_unbiased)
{
    enum { EACH = 65536 / 6 };
    int counts[7] = {0};
    int32_t die = 0;
    bs_rng_t *rng = new_rng(BS_RNG_CLASSIC, 1, 0);
    for (int i = 0; i < 6 * EACH; i++) {
        assert_ok(bs_rng_roll(rng, 6, &die, 1, NULL));
        assert_in_range(die, 1, 6);
        counts[die]++;
    }
    for (int face = 1; face <= 6; face++)
        assert_int_equal(counts[face], EACH);
    assert_int_equal(bs_rng_roll(rng, 0, &die, 1, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_rng_roll(rng, 65537, &die, 1, NULL), BS_ERROR_ARGUMENT);
    bs_rng_free(rng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_generator_starts_as_specified),
        cmocka_unit_test(classic_try_succeeds_on_equality),
        cmocka_unit_test(seeding_matches_the_philox_vector),
        cmocka_unit_test(draws_match_the_xoshiro_vector),
        cmocka_unit_test(seed_and_index_are_mixed_not_added),
        cmocka_unit_test(a_clone_draws_the_same),
        cmocka_unit_test(impossible_states_are_refused),
        cmocka_unit_test(dice_are_exactly_unbiased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
