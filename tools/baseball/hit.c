/* `baseball hit` and `baseball inning`. */
#include "commands.h"
#include "field.h"
#include "frame/text.h"

#include <baseball/bases.h>

#include <inttypes.h>
#include <stdlib.h>

static int32_t read_hit(const char *text)
{
    return require_integer("the bases of a hit", text, 0, 4);
}

static void print_result(const arguments_t *arguments, uint64_t runs, int32_t bases)
{
    if (!has_flag(arguments, "json")) {
        printf("%" PRIu64 " run%s, %s\n", runs, plural(runs), bases_words(bases));
        return;
    }
    object_t out = object_begin(stdout);
    put_count(&out, "runs", runs);
    put(&out, "occupied", bases_json(bases));
    object_end(&out);
}

static void run_hit(const arguments_t *arguments)
{
    int32_t hit = read_hit(arguments->operands[0]), runs = 0, bases = 0;
    check(bs_hit(hit, flag_occupied(arguments, 0), &runs, &bases, failure()));
    print_result(arguments, (uint64_t)runs, bases);
}

static void run_inning(const arguments_t *arguments)
{
    size_t count = (size_t)arguments->operand_count;
    int32_t *hits = allocated(calloc(count + 1, sizeof *hits)), bases = 0;
    for (size_t i = 0; i < count; i++)
        hits[i] = read_hit(arguments->operands[i]);
    int64_t runs = 0;
    check(bs_inning(hits, count, &runs, &bases, failure()));
    free(hits);
    print_result(arguments, (uint64_t)runs, bases);
}

static const flag_t hit_flags[] = {
    {"occupied", "BASES", "where runners stand, such as 1,3 (default: none)", NULL},
    JSON_FLAG,
    {0},
};

const command_t hit_command = {
    .name = "hit",
    .operands = "N",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "the runs and runners after one N-base hit",
    .description = "Moves the batter and every runner N bases (0 to 4), and counts the runs.",
    .example = "baseball hit 2 --occupied 1,3",
    .groups = {{"Options", hit_flags}},
    .run = run_hit,
};

const command_t inning_command = {
    .name = "inning",
    .operands = "[N]...",
    .most_operands = ANY_NUMBER,
    .summary = "the runs and runners after a series of hits",
    .description = "Applies a series of N-base hits (0 to 4) to empty bases. It counts no outs.",
    .example = "baseball inning 4 3 2 1 0",
    .groups = {{"Options", json_flags}},
    .run = run_inning,
};
