/* The settings of a long call. Every function here takes a NULL job, as the default one. */
#ifndef BSI_SUPPORT_JOB_H
#define BSI_SUPPORT_JOB_H

#include <baseball/job.h>

#include <stdbool.h>

struct bs_job {
    int threads;
    bs_kernel_t kernel;
    bs_kernel_t best_kernel;
    bs_progress_fn progress;
    void *context;
};

int bsi_job_threads(const bs_job_t *job);
bs_kernel_t bsi_job_kernel(const bs_job_t *job);

/* Reports progress, from the calling thread only. Returns true if the host wants to stop. */
bool bsi_job_cancelled(const bs_job_t *job, uint64_t done, uint64_t total);

#endif
