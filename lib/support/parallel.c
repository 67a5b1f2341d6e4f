#include "support/parallel.h"

int bsi_parallel_workers(const bs_job_t *job, uint64_t tasks)
{
    int threads = bsi_job_threads(job);
    return tasks >= (uint64_t)threads ? threads : tasks > 0 ? (int)tasks : 1;
}

static bs_status_t run_alone(const bs_job_t *job, uint64_t tasks, bsi_task_fn run, void *context)
{
    for (uint64_t task = 0; task < tasks; task++) {
        run(context, 0, task);
        if (bsi_job_cancelled(job, task + 1, tasks))
            return BS_ERROR_CANCELLED;
    }
    return BS_OK;
}

#if BSI_THREADS
#include <pthread.h>
#include <signal.h>

/* Some systems give threads as little as 128 KiB by default. */
enum { STACK_SIZE = 1 << 20 };

struct queue {
    bsi_task_fn run;
    void *context;
    uint64_t tasks;
    pthread_mutex_t lock; /* Guards the rest. */
    uint64_t next;
    uint64_t done;
    int workers;
};

/* Counts `finished` tasks and takes another, if there is one. */
static bool take(struct queue *queue, int finished, uint64_t *task, uint64_t *done)
{
    pthread_mutex_lock(&queue->lock);
    *done = queue->done += (uint64_t)finished;
    *task = queue->next;
    bool found = *task < queue->tasks;
    queue->next += found;
    pthread_mutex_unlock(&queue->lock);
    return found;
}

static void *help(void *argument)
{
    struct queue *queue = argument;
    pthread_mutex_lock(&queue->lock);
    int worker = queue->workers++;
    pthread_mutex_unlock(&queue->lock);
    uint64_t task = 0, done = 0;
    for (int finished = 0; take(queue, finished, &task, &done); finished = 1)
        queue->run(queue->context, worker, task);
    return NULL;
}

/* Returns how many started. They block every signal, so that the host's threads get them all. */
static int start_helpers(struct queue *queue, pthread_t *helpers, int wanted)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int started = 0;
    while (started < wanted && pthread_create(&helpers[started], &attributes, help, queue) == 0)
        started++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

/* Returns false if the host cancelled. */
static bool lead(struct queue *queue, const bs_job_t *job)
{
    uint64_t task = 0, done = 0;
    for (int finished = 0; take(queue, finished, &task, &done); finished = 1) {
        if (bsi_job_cancelled(job, done, queue->tasks)) {
            pthread_mutex_lock(&queue->lock);
            queue->next = queue->tasks;
            pthread_mutex_unlock(&queue->lock);
            return false;
        }
        queue->run(queue->context, 0, task);
    }
    return true;
}

bs_status_t bsi_parallel_run(const bs_job_t *job, uint64_t tasks, bsi_task_fn run, void *context)
{
    struct queue queue = {.run = run, .context = context, .tasks = tasks, .workers = 1};
    int workers = bsi_parallel_workers(job, tasks);
    if (workers == 1 || pthread_mutex_init(&queue.lock, NULL) != 0)
        return run_alone(job, tasks, run, context);

    pthread_t helpers[BS_THREADS_MAX];
    int started = start_helpers(&queue, helpers, workers - 1);
    bool finished = lead(&queue, job);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
    pthread_mutex_destroy(&queue.lock);
    return finished && !bsi_job_cancelled(job, tasks, tasks) ? BS_OK : BS_ERROR_CANCELLED;
}
#else
bs_status_t bsi_parallel_run(const bs_job_t *job, uint64_t tasks, bsi_task_fn run, void *context)
{
    return run_alone(job, tasks, run, context);
}
#endif
