/* Aligned tables and bar charts. */
#ifndef FRAME_TABLE_H
#define FRAME_TABLE_H

#include "frame/text.h"

typedef struct table table_t;

/* `alignments` has 'l' or 'r' for each column; the last letter serves any further ones. */
table_t *table_new(const char *alignments);

/* Starts a row, whose cells have `style`. */
void table_row(table_t *table, style_t style);

/* Adds a row of headings, which tabs separate. */
void table_headings(table_t *table, const char *headings);

void table_cell(table_t *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* Gives the last cell a style of its own. */
void table_style(table_t *table, style_t style);

/* Adds a cell that shows `chance` as a percentage. */
void table_percent(table_t *table, double chance);

/* Adds a cell with a bar, which is at its longest when `share` is 1. */
void table_bar(table_t *table, double share);

/* Prints `table` and frees it. */
void table_finish(table_t *table);

/* Charts the chances of 0, 1, 2... of `unit`. Thin tails are summed, and wide ranges binned. */
void print_distribution(const char *unit, const double *chances, int count);

#endif
