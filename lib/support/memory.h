/* Copying a flat object to the heap, which is how most handles are made. */
#ifndef BSI_SUPPORT_MEMORY_H
#define BSI_SUPPORT_MEMORY_H

#include "support/error.h"

#include <stdlib.h>
#include <string.h>

/* Returns the copy, or fills `error` and returns NULL. */
static inline void *bsi_duplicate(const void *object, size_t size, bs_error_t *error)
{
    void *copy = malloc(size);
    if (!copy) {
        bsi_fail_plain(error, BS_ERROR_MEMORY);
        return NULL;
    }
    return memcpy(copy, object, size);
}

/* `out` points to a pointer to a struct; all such pointers are represented alike. */
static inline bs_status_t bsi_clone(const void *object, size_t size, void *out, bs_error_t *error)
{
    if (!object || !out)
        return bsi_fail_plain(error, BS_ERROR_NULL);
    struct bsi_any *copy = bsi_duplicate(object, size, error);
    if (!copy)
        return BS_ERROR_MEMORY;
    memcpy(out, &copy, sizeof copy); /* NOLINT(bugprone-sizeof-expression) */
    return BS_OK;
}

/* The whole of a `_clone` function, and the end of most `_new` ones. */
#define BSI_CLONE(object, out, error) bsi_clone(object, sizeof *(1 ? (object) : *(out)), out, error)

#endif
