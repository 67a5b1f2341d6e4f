/* Sharing numbered tasks among the threads of a job. */
#ifndef BSI_SUPPORT_PARALLEL_H
#define BSI_SUPPORT_PARALLEL_H

#include "support/job.h"

/* Does one task. `worker` names the thread, so that it can use scratch space of its own. */
typedef void (*bsi_task_fn)(void *context, int worker, uint64_t task);

/* How many workers bsi_parallel_run() uses at most: from 1. */
int bsi_parallel_workers(const bs_job_t *job, uint64_t tasks);

/*
 * Does tasks 0 to `tasks` - 1 on any workers, and returns BS_OK or BS_ERROR_CANCELLED. The calling
 * thread is worker 0, and reports progress after each of its tasks. No thread outlives the call.
 */
bs_status_t bsi_parallel_run(const bs_job_t *job, uint64_t tasks, bsi_task_fn run, void *context);

#endif
