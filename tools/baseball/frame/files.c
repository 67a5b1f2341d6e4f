#include "frame/files.h"

#include "frame/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINKS_MAX = 40, LINK_LENGTH_MAX = 4096 };

static char *temporary_path;

input_t input_open(const char *path)
{
    if (strcmp(path, "-") == 0)
        return (input_t){.name = "standard input", .descriptor = STDIN_FILENO};
    input_t input = {.name = path, .descriptor = open(path, O_RDONLY | O_CLOEXEC)};
    if (input.descriptor < 0)
        fail("%s: %s", path, strerror(errno));
    return input;
}

void input_close(input_t *input)
{
    if (input->descriptor != STDIN_FILENO)
        close(input->descriptor);
}

int64_t input_read(void *input, char *buffer, size_t size)
{
    input_t *from = input;
    ssize_t count = read(from->descriptor, buffer, size);
    if (count < 0)
        from->read_errno = errno;
    return count;
}

void input_check(const input_t *input, bs_status_t status)
{
    if (status != BS_OK && input->read_errno != 0)
        fail("%s: %s", input->name, strerror(input->read_errno));
    check_in(input->name, status);
}

int64_t read_line(FILE *stream, char *line, size_t size)
{
    size_t length = 0;
    int byte = 0;
    for (; (byte = getc(stream)) != EOF && byte != '\n'; length++)
        if (length < size - 1)
            line[length] = (char)(byte == '\0' ? '?' : byte);
    if (ferror(stream))
        fail("cannot read the input: %s", strerror(errno));
    if (length > 0 && length < size && line[length - 1] == '\r')
        line[--length] = '\0';
    line[length < size ? length : size - 1] = '\0';
    return byte == EOF && length == 0 ? -1 : (int64_t)length;
}

static bool same_inode(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           same_inode(&first, &second);
}

bool is_standard_output(const char *path)
{
    struct stat named, standard;
    return strcmp(path, "-") == 0 ||
           (strcmp(path, "/dev/null") != 0 && stat(path, &named) == 0 &&
            fstat(STDOUT_FILENO, &standard) == 0 && same_inode(&named, &standard));
}

/* Whether `path` stands for a file that is open already, whatever kind of file that is. */
static bool names_descriptor(const char *path)
{
    return strcmp(path, "/dev/stderr") == 0 || strncmp(path, "/dev/fd/", 8) == 0 ||
           strncmp(path, "/proc/", 6) == 0;
}

/* The length of the part of `path` up to and with its last slash. */
static int directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* The name that `path` leads to, which need not exist yet, so that a link stays a link. */
static char *follow_links(const char *path)
{
    char *current = text_of("%s", path);
    for (int links = 0; links < LINKS_MAX; links++) {
        char target[LINK_LENGTH_MAX];
        ssize_t length = readlink(current, target, sizeof target);
        if (length <= 0)
            break;
        int kept = target[0] == '/' ? 0 : directory_length(current);
        char *next = text_of("%.*s%.*s", kept, current, (int)length, target);
        free(current);
        current = next;
    }
    return current;
}

static void remove_temporary(void)
{
    if (temporary_path)
        unlink(temporary_path);
}

static FILE *open_temporary(const char *final_path, mode_t mode)
{
    char *path = text_of("%.*s.baseball-XXXXXX", directory_length(final_path), final_path);
    int descriptor = mkstemp(path);
    if (descriptor < 0) {
        free(path);
        return NULL;
    }
    temporary_path = path;
    on_failure(remove_temporary);
    fchmod(descriptor, mode); /* Some file systems have no modes. */
    return fdopen(descriptor, "w");
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

_Noreturn static void fail_to_write(const output_t *output)
{
    fail("cannot write to %s: %s", output->name, strerror(errno));
}

output_t output_open(const char *path)
{
    if (is_standard_output(path))
        return (output_t){.name = "standard output", .stream = stdout};
    if (!*path)
        fail("expected the name of a file to write, not ''");
    output_t output = {.name = path};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || names_descriptor(path))) {
        output.stream = fopen(path, "a");
    } else if (exists ? access(path, W_OK) == 0 : errno == ENOENT) {
        output.final_path = follow_links(path);
        output.stream =
            open_temporary(output.final_path, exists ? old.st_mode & 0777 : new_file_mode());
    }
    if (!output.stream)
        fail_to_write(&output);
    fcntl(fileno(output.stream), F_SETFD, FD_CLOEXEC);
    return output;
}

void output_check(const output_t *output)
{
    if (ferror(output->stream))
        fail_to_write(output);
}

void output_commit(output_t *output)
{
    fflush(output->stream);
    output_check(output);
    if (output->final_path && fsync(fileno(output->stream)) != 0 && errno != EINVAL)
        fail_to_write(output);
    if (output->stream != stdout && fclose(output->stream) != 0)
        fail_to_write(output);
    if (output->final_path && rename(temporary_path, output->final_path) != 0)
        fail_to_write(output);
    free(temporary_path);
    temporary_path = NULL;
    free(output->final_path);
}
