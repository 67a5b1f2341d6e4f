/* Reporting failures. Each helper yields its status, for `return bsi_fail(...)`. */
#ifndef BSI_SUPPORT_ERROR_H
#define BSI_SUPPORT_ERROR_H

#include "support/compiler.h"

#include <baseball/core.h>

enum { BSI_MESSAGE_SIZE = 1024 };

/* Visible so that library code can keep one on the stack, to reword a callee's failure. */
struct bs_error {
    bs_status_t status;
    int64_t line;
    int64_t column;
    char message[BSI_MESSAGE_SIZE];
};

/*
 * Fills `error` unless it is NULL; the arguments may point into it. Control characters and broken
 * UTF-8 become '?'. Pass doubles through BSI_NUMBER(), since %g follows the locale.
 */
void bsi_error_set(bs_error_t *error, bs_status_t status, int64_t line, int64_t column,
                   const char *format, ...) BSI_PRINTF(5, 6);

/* Macros, so that compilers and analysers see the status at the call. `status` is used twice. */
#define bsi_fail_at(error, status, line, column, ...) \
    (bsi_error_set(error, status, line, column, __VA_ARGS__), (bs_status_t)(status))
#define bsi_fail(error, status, ...) bsi_fail_at(error, status, 0, 0, __VA_ARGS__)

/* Fails with the status's own message. */
static inline bs_status_t bsi_fail_plain(bs_error_t *error, bs_status_t status)
{
    return bsi_fail(error, status, "%s", bs_status_message(status));
}

#endif
