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

#endif
