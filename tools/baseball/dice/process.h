/* An outside program that plays a game over pipes. */
#ifndef DICE_PROCESS_H
#define DICE_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>
#include <wordexp.h>

enum { ANSWER_MAX = 1024, COMPLAINT_LINE_MAX = 512 };

/* Why a player lost a game other than by play. */
typedef enum { TOO_LATE, UNREADABLE, ILLEGAL, EXITED, CAUSES } cause_t;

typedef struct {
    cause_t cause;
    char reason[256];
} forfeit_t;

typedef struct {
    char text[ANSWER_MAX + 2]; /* With room for the newline, and then a NUL. */
    size_t length;
} answer_t;

/* A program, and while a game is on, its process. */
typedef struct {
    const char *label, *command;
    wordexp_t words;
    bool has_words;
    bool has_answered; /* In any game: so it can start. */

    /* Its standard error: the line so far, and how much has been passed on in all. */
    char complaint[COMPLAINT_LINE_MAX];
    size_t complaint_length, complaints_shown;

    pid_t warden; /* 0 between games. */
    int input, output, errors, socket;
    bool has_ended;
    int wait_status;
} process_t;

/* Checks `command`. `label` marks what the program writes to standard error. */
void process_prepare(process_t *process, const char *label, const char *command);
void process_free(process_t *process);

void process_start(process_t *process);

/*
 * Sends `prompt`, and waits up to `seconds` for one line. Returns false, with a `forfeit`, if none
 * comes, or on Ctrl-C. Fails if it turns out that the command cannot start.
 */
bool process_ask(process_t *process, const char *prompt, double seconds, answer_t *answer,
                 forfeit_t *forfeit);

/* Ends the program's input, which tells it that the game is over. */
void process_hang_up(process_t *process);

/*
 * Gives the program `seconds` to end, then kills it and all that it started. Returns false if it
 * had ended, but left something running.
 */
bool process_stop(process_t *process, double seconds);

#endif
