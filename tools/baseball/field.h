/* Bases and innings, as the command reads and writes them. */
#ifndef FIELD_H
#define FIELD_H

#include "frame/arguments.h"
#include "frame/json.h"

/* The mask that --occupied gives, or `otherwise`. */
int32_t flag_occupied(const arguments_t *arguments, int32_t otherwise);

/* A mask of bases as a list of numbers, in words ("bases loaded"), and in short ("1-3"). */
json_t *bases_json(int32_t bases);
const char *bases_words(int32_t bases);
const char *bases_code(int32_t bases);

/* "top" or "bottom", by the side at bat. NULL past the last. */
const char *half_name(int32_t side);

/* "st" for 1, "nd" for 2, and so on. */
const char *ordinal_suffix(int32_t number);

#endif
