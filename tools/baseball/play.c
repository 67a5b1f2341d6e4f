/* `baseball play`: a games file in, the classic report out, a game at a time. */
#include "commands.h"
#include "frame/files.h"
#include "rules.h"

#include <baseball/classic.h>

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Left alone, glibc returns each game's memory to the system, which doubles the time of a game. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    enum { KEPT_BYTES = 1 << 20 };
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
#endif
}

static int32_t write_output(void *context, const char *bytes, size_t length)
{
    (void)context;
    if (fwrite(bytes, 1, length, stdout) != length)
        fail("cannot write to standard output: %s", strerror(errno));
    return 0;
}

/* The next read may wait, and whoever is feeding the games may be waiting for their reports. */
static int64_t flush_and_read(void *input, char *buffer, size_t size)
{
    flush_output();
    return input_read(input, buffer, size);
}

static void run(const arguments_t *arguments)
{
    rules_t rules = rules_of_flags(&baseball_book, arguments, "classic");
    input_t input = input_open(arguments->operand_count > 0 ? arguments->operands[0] : "-");
    if (isatty(input.descriptor))
        say("reading a games file from the keyboard; Ctrl-D ends it");
    bs_strictness_t strictness = has_flag(arguments, "strict") ? BS_STRICT : BS_LENIENT;
    bs_games_reader_t *reader = NULL;
    check(bs_games_reader_new_stream(flush_and_read, &input, strictness, rules.baseball, &reader,
                                     failure()));
    keep_freed_memory();
    for (;;) {
        bs_matchup_t *matchup = NULL;
        input_check(&input, bs_games_reader_next(reader, &matchup, failure()));
        if (!matchup)
            break;
        int64_t number = bs_games_reader_number(reader);
        bs_side_t winner = BS_NOBODY;
        check(bs_report_write(matchup, number, write_output, NULL, &winner, failure()));
        if (winner == BS_NOBODY)
            say_at(input.name, bs_games_reader_line(reader),
                   "warning: game %" PRId64 " was still level after %.0f innings (max-innings), "
                   "and is printed as it stands",
                   number, bs_rules_number(rules.baseball, "max-innings"));
        bs_matchup_free(matchup);
    }
    bs_games_reader_free(reader);
    input_close(&input);
    rules_free(&rules);
}

static const flag_t flags[] = {
    {"strict", NULL, "accept only the contest's names and percentages", NULL},
    {0},
};

const command_t play_command = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "play a games file, and print the classic report",
    .description = "Plays each game in FILE, or in standard input, and prints the classic report.\n"
                   "The file has the number of games, then two teams for each: a line with the\n"
                   "team's name, and nine lines NAME HIT SACRIFICE, such as 'Quill .213 .523'.",
    .example = "baseball play games.in",
    .groups = {{"Options", flags}, {"Rules", baseball_rule_flags}},
    .run = run,
};
