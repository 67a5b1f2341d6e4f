/* Makes memory and threads scarce for the library, which is linked in with `--wrap`. */
#ifndef TESTS_ROBUSTNESS_SCARCITY_H
#define TESTS_ROBUSTNESS_SCARCITY_H

#include <stdatomic.h>

extern atomic_long allocations;        /* Those asked for so far. */
extern atomic_long failing_allocation; /* The number of one that will fail, or 0. */
extern atomic_long live_blocks;

extern atomic_long threads_left; /* How many more may start. Refusals take it below 0. */

#endif
