/*
 * Standard error, and how the command ends.
 *
 * A failure ends the process where it is found, so commands read straight down. Whatever would
 * outlive the process (a temporary file, a bot) is undone by a function given to on_failure().
 */
#ifndef FRAME_MESSAGES_H
#define FRAME_MESSAGES_H

#include <baseball/core.h>

#include <stdarg.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { EXIT_USAGE = 2 };

/* Prints "baseball: " and one line, in which the user's text cannot command the terminal. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);
void say_list(const char *format, va_list values) PRINTF_LIKE(1, 0);

/* As say(), after "FILE:LINE: ". Without a `file`, or with `line` 0, that part is left out. */
void say_at(const char *file, int64_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Shows a line that the next one, or any message, replaces. For terminals only. */
void show_status(const char *text);
void clear_status(void);

void on_failure(void (*undo)(void));

/* Undoes unfinished work, and ends with `status`, or by the signal if one has been caught. */
_Noreturn void give_up(int status);

/* Says what went wrong, and ends with status 1. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* The error object for every library call, from which check() takes its message. */
bs_error_t *failure(void);

/* Fails unless `status` is BS_OK. `source` is the file or flag at fault. */
void check(bs_status_t status);
void check_in(const char *source, bs_status_t status);

/* Returns `memory`, or fails if it is NULL. */
void *allocated(void *memory);

/* Fails unless everything printed so far has reached standard output. */
void flush_output(void);

#endif
