/* Work whose results are pinned for good, on every machine. No cmocka is needed. */
#ifndef TESTS_ROBUSTNESS_SCENARIOS_H
#define TESTS_ROBUSTNESS_SCENARIOS_H

#include <baseball/baseball.h>

#include <stdbool.h>

struct outcome {
    uint64_t exact; /* A digest of what no release may change: whole numbers, games and reports. */
    double sum;     /* Of computed figures, whose last bits a later release may change. */
    uint64_t bits; /* A digest of what all builds of one release share: those bits, saves, notes. */
};

struct scenario {
    const char *name; /* NULL after the last scenario. */
    void (*run)(struct outcome *outcome, const bs_job_t *job);
    bool uses_job;
    bool threaded; /* It has work enough for several threads. */
    uint64_t exact;
    double sum;
};

extern const struct scenario scenarios[];

/* About the least work for which the dice solver starts threads. It is too slow to emulate. */
extern const struct scenario threaded_dice;

/* Ends the program if a call fails. */
struct outcome run_scenario(const struct scenario *scenario, const bs_job_t *job);

bool is_as_pinned(const struct scenario *scenario, const struct outcome *outcome);

#endif
