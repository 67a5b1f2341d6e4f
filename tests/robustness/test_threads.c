/* Threads that share every const handle, each with games of its own. .ci/tsan watches for races. */
#include "calls.h"
#include "scenarios.h"

#include <pthread.h>

enum { THREADS = 3 };

struct caller {
    const struct shared *shared;
    const struct call *call;
    struct own own;
    int64_t result;
};

static void *make_call(void *argument)
{
    struct caller *caller = argument;
    caller->result = caller->call->run(caller->shared, &caller->own, NO_NULL);
    return NULL;
}

/* Each long call also starts threads of its own, from the one shared job. */
TEST(every_call_gives_the_same_on_several_threads_at_once)
{
    struct shared shared;
    shared_make(&shared, 1, 2);
    for (const struct call *call = calls; call->name; call++) {
        struct caller callers[1 + THREADS];
        pthread_t threads[1 + THREADS];
        for (int i = 0; i <= THREADS; i++) {
            callers[i] = (struct caller){.shared = &shared, .call = call};
            own_make(&callers[i].own, &shared);
        }
        for (int i = 1; i <= THREADS; i++)
            assert_int_equal(pthread_create(&threads[i], NULL, make_call, &callers[i]), 0);
        for (int i = 1; i <= THREADS; i++)
            assert_int_equal(pthread_join(threads[i], NULL), 0);
        make_call(&callers[0]);
        assert_call(call, callers[0].result >= BS_NOBODY);
        for (int i = THREADS; i >= 0; i--) {
            assert_call(call, callers[i].result == callers[0].result);
            assert_call(call, own_digest(&callers[i].own) == own_digest(&callers[0].own));
            own_free(&callers[i].own);
        }
    }
    shared_free(&shared);
}

static void assert_pinned(const struct scenario *scenario, const bs_job_t *job)
{
    struct outcome outcome = run_scenario(scenario, job);
    assert_call(scenario, is_as_pinned(scenario, &outcome));
}

TEST(long_calls_share_their_work_among_threads)
{
    bs_job_t *job = NULL;
    assert_ok(bs_job_new(&job, NULL));
    assert_ok(bs_job_set_threads(job, THREADS, NULL));
    for (const struct scenario *scenario = scenarios; scenario->name; scenario++)
        if (scenario->threaded)
            assert_pinned(scenario, job);
    assert_pinned(&threaded_dice, job);
    bs_job_free(job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_gives_the_same_on_several_threads_at_once),
        cmocka_unit_test(long_calls_share_their_work_among_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
