#include "pace.h"

#include <math.h>
#include <time.h>

#define INTERVAL 0.05

/* The clock may be set back, so the caller looks only at how far it has moved. */
static double now(void)
{
    struct timespec time = {0};
    return timespec_get(&time, TIME_UTC) ? (double)time.tv_sec + (double)time.tv_nsec / 1e9 : NAN;
}

int32_t bspy_paced_progress(void *pace, uint64_t done, uint64_t total)
{
    struct bspy_pace *state = pace;
    if (done < total && fabs(now() - state->last_call) < INTERVAL)
        return 0;
    int32_t verdict = state->progress(NULL, done, total);
    state->last_call = now();
    return verdict;
}
