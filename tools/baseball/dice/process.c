#include "dice/process.h"

#include "dice/warden.h"
#include "frame/interrupt.h"
#include "frame/text.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CLOSED = -1, CHANNELS = WARDEN_SOCKET + 1, COMPLAINTS_MAX = 16384, POLL_MS_MAX = 100 };

/* A program's pipes close a moment before its exit status can be had. */
static const double STATUS_SECONDS = 0.5;

/* A warden must close the other player's pipes, which are among the descriptors up to this. */
static int highest_descriptor;

void process_prepare(process_t *process, const char *label, const char *command)
{
    *process = (process_t){.label = label, .command = command};
    if (command[strspn(command, " \t")] == '\0')
        fail("player %s: expected a command after the colon", label);
    /* A simple command runs without a shell, which would hold its pipes open behind it. */
    int result = wordexp(command, &process->words, WRDE_NOCMD);
    if (result == WRDE_SYNTAX)
        fail("player %s: cannot start '%s': a quote or a bracket is not closed", label, command);
    process->has_words = result == 0;
    signal(SIGCHLD, SIG_DFL); /* If it is ignored, exit statuses are lost. */
}

void process_free(process_t *process)
{
    if (process->has_words)
        wordfree(&process->words);
}

static void close_channel(int *descriptor)
{
    if (*descriptor != CLOSED)
        close(*descriptor);
    *descriptor = CLOSED;
}

_Noreturn static void fail_to_start(const process_t *process, const char *reason)
{
    fail("player %s: cannot start '%s': %s", process->label, process->command, reason);
}

void process_start(process_t *process)
{
    int ours[CHANNELS], theirs[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        int ends[2];
        if (channel == WARDEN_SOCKET ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends))
            fail_to_start(process, strerror(errno));
        ours[channel] = ends[channel == STDIN_FILENO];
        theirs[channel] = ends[channel != STDIN_FILENO];
        fcntl(ours[channel], F_SETFL, O_NONBLOCK);
        if (ends[1] > highest_descriptor)
            highest_descriptor = ends[1];
    }
    pid_t warden = fork();
    if (warden < 0)
        fail_to_start(process, strerror(errno));
    if (warden == 0) {
        for (int channel = 0; channel < CHANNELS; channel++)
            dup2(theirs[channel], channel);
        for (int descriptor = CHANNELS; descriptor <= highest_descriptor; descriptor++)
            close(descriptor);
        bool is_simple = process->has_words && process->words.we_wordc > 0;
        run_warden(process->command, is_simple ? process->words.we_wordv : NULL);
    }
    for (int channel = 0; channel < CHANNELS; channel++)
        close(theirs[channel]);
    process->warden = warden;
    process->input = ours[STDIN_FILENO];
    process->output = ours[STDOUT_FILENO];
    process->errors = ours[STDERR_FILENO];
    process->socket = ours[WARDEN_SOCKET];
    process->has_ended = false;
}

static void show_complaint(process_t *process)
{
    if (process->complaint_length == 0)
        return;
    say("%s says: %.*s", process->label, (int)process->complaint_length, process->complaint);
    process->complaints_shown += process->complaint_length + sizeof "baseball: A says: ";
    process->complaint_length = 0;
    if (process->complaints_shown >= COMPLAINTS_MAX)
        say("no more of %s's standard error is shown; add 2>FILE to its command to keep it all",
            process->label);
}

/* Reads what has come, without waiting, and closes a channel that has ended. */
static size_t receive(int *descriptor, void *buffer, size_t size)
{
    ssize_t count = *descriptor == CLOSED ? 0 : read(*descriptor, buffer, size);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        close_channel(descriptor);
    return count > 0 ? (size_t)count : 0;
}

static void relay_errors(process_t *process)
{
    char bytes[COMPLAINTS_MAX];
    size_t count = receive(&process->errors, bytes, sizeof bytes);
    for (size_t i = 0; i < count && process->complaints_shown < COMPLAINTS_MAX; i++) {
        if (bytes[i] != '\n' && bytes[i] != '\r')
            process->complaint[process->complaint_length++] = bytes[i];
        if (bytes[i] == '\n' || process->complaint_length == sizeof process->complaint)
            show_complaint(process);
    }
}

/*
 * Waits a little, or until `output` or the warden has news, and passes on standard error meanwhile.
 * Returns false if the time was already up.
 */
static bool attend(process_t *process, int output, double deadline)
{
    struct pollfd channels[] = {
        {.fd = output, .events = POLLIN},
        {.fd = process->errors, .events = POLLIN},
        {.fd = process->socket, .events = POLLIN},
    };
    double left = deadline - monotonic_seconds();
    if (left <= 0 || interrupted())
        return false;
    /* In short waits, since a signal may come just before one starts. */
    poll(channels, LENGTH(channels), (int)fmin(ceil(1000 * left), POLL_MS_MAX));
    if (channels[1].revents)
        relay_errors(process);
    if (channels[2].revents && receive(&process->socket, &process->wait_status, sizeof(int)) > 0)
        process->has_ended = true;
    return true;
}

PRINTF_LIKE(3, 4) static bool lose(forfeit_t *forfeit, cause_t cause, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(forfeit->reason, sizeof forfeit->reason, format, values);
    va_end(values);
    forfeit->cause = cause;
    return false;
}

/* Whether the first argument looks like a script's name ("python3 bot.py"), and there is none. */
static bool lacks_script(const process_t *process)
{
    if (!process->has_words || process->words.we_wordc < 2)
        return false;
    const char *name = process->words.we_wordv[1];
    return fnmatch("[!-]*.[a-z]*", name, 0) == 0 && access(name, F_OK) != 0 && errno == ENOENT;
}

/* Fails if the way that the program ended shows that it never began. */
static void check_started(process_t *process)
{
    int code = WIFEXITED(process->wait_status) ? WEXITSTATUS(process->wait_status) : 0;
    if (process->has_answered || code == 0)
        return;
    const char *reason = code == EXIT_NOT_FOUND    ? "not found"
                         : code == EXIT_CANNOT_RUN ? "it cannot be run"
                         : lacks_script(process)   ? "its script is not found"
                                                   : NULL;
    if (!reason)
        return;
    process_stop(process, 0);
    fail_to_start(process, reason);
}

static bool lose_by_leaving(process_t *process, forfeit_t *forfeit)
{
    double deadline = monotonic_seconds() + STATUS_SECONDS;
    while (!process->has_ended && process->socket != CLOSED && attend(process, CLOSED, deadline))
        continue;
    if (!process->has_ended)
        return lose(forfeit, EXITED, "it closed its input or its output");
    check_started(process);
    if (WIFSIGNALED(process->wait_status))
        return lose(forfeit, EXITED, "it was ended by signal %d", WTERMSIG(process->wait_status));
    return lose(forfeit, EXITED, "it exited with status %d", WEXITSTATUS(process->wait_status));
}

/* Whether the last `length` bytes sent are all still in the pipe, where the system can tell. */
static bool is_unread(const process_t *process, size_t length)
{
    int waiting = 0;
    return ioctl(process->input, FIONREAD, &waiting) == 0 && (size_t)waiting >= length;
}

bool process_ask(process_t *process, const char *prompt, double seconds, answer_t *answer,
                 forfeit_t *forfeit)
{
    double deadline = monotonic_seconds() + seconds;
    size_t prompt_length = strlen(prompt);
    answer->length = 0;
    if (write(process->input, prompt, prompt_length) < 0)
        return errno == EPIPE ? lose_by_leaving(process, forfeit)
                              : lose(forfeit, TOO_LATE, "it stopped reading its input");

    const char *newline = NULL;
    for (bool has_time = true; !newline;) {
        if (answer->length > ANSWER_MAX)
            return lose(forfeit, UNREADABLE, "its answer has more than %d bytes", ANSWER_MAX);
        if (!has_time)
            return lose(forfeit, TOO_LATE, "no answer came within %.0f ms", 1000 * seconds);
        has_time = process->has_ended || attend(process, process->output, deadline);
        size_t count = receive(&process->output, answer->text + answer->length,
                               ANSWER_MAX + 1 - answer->length);
        if (count == 0 && (process->output == CLOSED || process->has_ended))
            return lose_by_leaving(process, forfeit);
        answer->length += count;
        newline = memchr(answer->text, '\n', answer->length);
    }
    process->has_answered = true;
    if (newline + 1 != answer->text + answer->length)
        return lose(forfeit, UNREADABLE, "it wrote more than one line for a roll");
    if (is_unread(process, prompt_length))
        return lose(forfeit, UNREADABLE, "it wrote a line without reading the roll");
    answer->length--;
    return true;
}

void process_hang_up(process_t *process)
{
    if (process->warden != 0)
        close_channel(&process->input);
}

bool process_stop(process_t *process, double seconds)
{
    if (process->warden == 0)
        return true;
    close_channel(&process->input);
    double deadline = monotonic_seconds() + seconds;
    while (process->socket != CLOSED && attend(process, CLOSED, deadline))
        continue;
    close_channel(&process->socket);
    int status = 0;
    while (waitpid(process->warden, &status, 0) < 0 && errno == EINTR)
        continue;
    process->warden = 0;
    relay_errors(process);
    show_complaint(process);
    close_channel(&process->output);
    close_channel(&process->errors);
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_CANNOT_RUN)
        fail_to_start(process, "no new process can be made");
    return !WIFEXITED(status) || WEXITSTATUS(status) != WARDEN_FOUND_STRAYS;
}
