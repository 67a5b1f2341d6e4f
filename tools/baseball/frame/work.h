/* Long work: its threads and kernel, its progress bar, and its stop on Ctrl-C. */
#ifndef FRAME_WORK_H
#define FRAME_WORK_H

#include "frame/arguments.h"

#include <baseball/job.h>

typedef struct {
    bs_job_t *job; /* For library calls, which then report their own progress. */
    const char *label;
    double started, next_drawing;
    bool has_bar;
    /* For work that takes many calls: the units done before this one, and of all. Else 0. */
    uint64_t done_before, total;
} work_t;

extern const flag_t work_flags[];

/* Until work_end(), Ctrl-C cancels library calls. `work` must stay where it is. */
void work_begin(work_t *work, const arguments_t *arguments, const char *label);

/* Updates the bar, which appears on a terminal once the work has taken a moment. */
void work_progress(work_t *work, uint64_t done, uint64_t total);

void work_end(work_t *work);

#endif
