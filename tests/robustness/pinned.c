/*
 * Usage: pinned [LOCALE]
 *
 * Checks the pinned results on every kernel, with one thread and with several, and reports in the
 * Test Anything Protocol. Its output is the same for every build: .ci/cross compares them.
 */
#include "scenarios.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

static bool use_decimal_comma(const char *locale)
{
    char half[8] = "";
    if (setlocale(LC_NUMERIC, locale))
        snprintf(half, sizeof half, "%.1f", .5);
    return strcmp(half, "0,5") == 0;
}

/* Whether every job gives `expected`, to the bit. */
static bool jobs_agree(const struct scenario *scenario, const struct outcome *expected)
{
    bs_job_t *job = NULL;
    bool agree = bs_job_new(&job, NULL) == BS_OK && bs_job_set_threads(job, 3, NULL) == BS_OK;
    for (bs_kernel_t kernel = 0; agree && bs_kernel_name(kernel); kernel++) {
        if (bs_job_set_kernel(job, kernel, NULL) != BS_OK)
            continue;
        struct outcome outcome = run_scenario(scenario, job);
        agree = outcome.exact == expected->exact && outcome.bits == expected->bits;
        if (!agree)
            printf("# the %s kernel on 3 threads differs\n", bs_kernel_name(kernel));
    }
    bs_job_free(job);
    return agree;
}

int main(int argc, char **argv)
{
    if (argc > 1 && !use_decimal_comma(argv[1])) {
        fprintf(stderr, "the locale %s is missing, or has no decimal comma\n", argv[1]);
        return 1;
    }
    int count = 0, failures = 0;
    for (const struct scenario *scenario = scenarios; scenario->name; scenario++) {
        if (argc > 1 && scenario->uses_job)
            continue; /* They read and write no more text than the others. */
        struct outcome outcome = run_scenario(scenario, NULL);
        bool good = is_as_pinned(scenario, &outcome);
        if (!good)
            printf("# got 0x%016" PRIX64 ", %.12f\n", outcome.exact, outcome.sum);
        good &= !scenario->uses_job || jobs_agree(scenario, &outcome);
        failures += !good;
        printf("%s %d - %s (%016" PRIX64 ")\n", good ? "ok" : "not ok", ++count, scenario->name,
               outcome.bits);
    }
    printf("1..%d\n", count);
    return failures > 0;
}
