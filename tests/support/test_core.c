#include "fixtures.h"

#include <stdio.h>

TEST(the_version_agrees_with_the_headers_and_the_build)
{
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", BS_VERSION_MAJOR, BS_VERSION_MINOR, BS_VERSION_PATCH);
    assert_string_equal(bs_version(), text);
    assert_string_equal(bs_version(), PROJECT_VERSION);
    assert_int_equal(bs_version_number() / 10000, BS_VERSION_MAJOR);
}

TEST(each_status_has_its_own_message)
{
    for (bs_status_t a = BS_ERROR_VERSION; a <= BS_OK; a++)
        for (bs_status_t b = a + 1; b <= BS_OK; b++)
            assert_string_not_equal(bs_status_message(a), bs_status_message(b));
    assert_string_equal(bs_status_message(99), "unknown status");
}

TEST(an_error_keeps_the_last_failure_as_printable_text)
{
    bs_error_t *error = NULL;
    bs_rules_t *rules = NULL;
    assert_ok(bs_error_new(&error));
    assert_int_equal(bs_error_status(error), BS_OK);
    assert_string_equal(bs_error_message(error), "");
    assert_int_equal(bs_rules_new("é%s\033[2J\n\xc2\x9b\xff", &rules, error), BS_ERROR_NOT_FOUND);
    assert_ok(bs_rules_new("classic", &rules, error));
    assert_int_equal(bs_error_status(error), BS_ERROR_NOT_FOUND);
    assert_contains(bs_error_message(error), "'é%s?[2J????"
                                             "'");
    assert_int_equal(bs_error_line(error), 0);
    assert_int_equal(bs_error_column(error), 0);
    bs_rules_free(rules);
    bs_error_free(error);
}

TEST(a_job_refuses_what_it_cannot_do)
{
    bs_job_t *job = job_of(BS_KERNEL_PORTABLE, 0);
    assert_true(bs_job_threads(job) >= 1);
    assert_int_equal(bs_job_set_threads(job, -1, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_job_set_threads(job, BS_THREADS_MAX + 1, NULL), BS_ERROR_LIMIT);
    assert_int_equal(bs_job_set_kernel(job, -1, NULL), BS_ERROR_ARGUMENT);
    assert_int_equal(bs_job_set_kernel(job, BS_KERNEL_AVX512 + 1, NULL), BS_ERROR_ARGUMENT);
    assert_string_equal(bs_kernel_name(bs_job_kernel(job)), "portable");
    assert_null(bs_kernel_name(BS_KERNEL_AVX512 + 1));
    bs_job_free(job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_agrees_with_the_headers_and_the_build),
        cmocka_unit_test(each_status_has_its_own_message),
        cmocka_unit_test(an_error_keeps_the_last_failure_as_printable_text),
        cmocka_unit_test(a_job_refuses_what_it_cannot_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
