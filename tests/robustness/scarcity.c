#include "scarcity.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdbool.h>

atomic_long allocations, failing_allocation, live_blocks, threads_left = LONG_MAX;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define WRAP(result, name, ...)        \
    result __real_##name(__VA_ARGS__); \
    result __wrap_##name(__VA_ARGS__); \
    result __wrap_##name(__VA_ARGS__)

static bool may_allocate(void)
{
    return ++allocations != failing_allocation;
}

static void *counted(void *block)
{
    live_blocks += block != NULL;
    return block;
}

WRAP(void *, malloc, size_t size)
{
    return may_allocate() ? counted(__real_malloc(size)) : NULL;
}

WRAP(void *, calloc, size_t count, size_t size)
{
    return may_allocate() ? counted(__real_calloc(count, size)) : NULL;
}

WRAP(void *, realloc, void *block, size_t size)
{
    if (!may_allocate())
        return NULL;
    return block ? __real_realloc(block, size) : counted(__real_realloc(NULL, size));
}

WRAP(void, free, void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}

WRAP(int, pthread_create, pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
     void *argument)
{
    return --threads_left < 0 ? EAGAIN : __real_pthread_create(thread, attributes, run, argument);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
