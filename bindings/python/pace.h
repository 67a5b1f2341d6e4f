/*
 * Paces progress callbacks into Python. Each must wait for the GIL, which takes 5 ms beside a busy
 * thread, and a long call makes thousands a second.
 */
#ifndef BSPY_PACE_H
#define BSPY_PACE_H

#include <baseball/job.h>

/* Start with all but `progress` at zero. */
struct bspy_pace {
    bs_progress_fn progress;
    double last_call; /* In seconds. */
};

/* A bs_progress_fn that passes on the first call, the last, and one every 50 ms between them. */
BS_API int32_t bspy_paced_progress(void *pace, uint64_t done, uint64_t total);

#endif
