#include "frame/table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 2, BAR_WIDTH = 36, CHART_ROWS = 24 };

/* A chart's first and last rows take in the tails that hold less than this. */
static const double THIN_TAIL = 0.005;

typedef struct {
    char *text;
    int column;
    style_t style;
} cell_t;

struct table {
    const char *alignments;
    cell_t *cells;
    size_t count, capacity;
    int next_column, columns;
    style_t row_style;
};

table_t *table_new(const char *alignments)
{
    table_t *table = allocated(calloc(1, sizeof *table));
    table->alignments = alignments;
    return table;
}

void table_row(table_t *table, style_t style)
{
    table->next_column = 0;
    table->row_style = style;
}

void table_cell(table_t *table, const char *format, ...)
{
    if (table->count == table->capacity) {
        table->capacity = 2 * table->capacity + 64;
        table->cells = allocated(realloc(table->cells, table->capacity * sizeof(cell_t)));
    }
    va_list values;
    va_start(values, format);
    char *text = text_of_list(format, values);
    va_end(values);
    make_printable(text);
    table->cells[table->count++] = (cell_t){text, table->next_column++, table->row_style};
    if (table->next_column > table->columns)
        table->columns = table->next_column;
}

void table_headings(table_t *table, const char *headings)
{
    table_row(table, DIM);
    do {
        int length = (int)strcspn(headings, "\t");
        table_cell(table, "%.*s", length, headings);
        headings += length;
    } while (*headings++);
}

void table_style(table_t *table, style_t style)
{
    table->cells[table->count - 1].style = style;
}

void table_percent(table_t *table, double chance)
{
    table_cell(table, "%.2f%%", 100 * fmax(chance, 0));
}

void table_bar(table_t *table, double share)
{
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    char bar[4 * BAR_WIDTH] = "";
    long length = lround(fmin(fmax(share, 0), 1) * BAR_WIDTH * 8);
    for (; length >= 8; length -= 8)
        append(bar, sizeof bar, "%s", glyph("█", "#"));
    table_cell(table, "%s%s", bar, glyph(eighths[length], ""));
    table_style(table, CYAN);
}

static bool aligns_right(const table_t *table, int column)
{
    int last = (int)strlen(table->alignments) - 1;
    return table->alignments[column < last ? column : last] == 'r';
}

void table_finish(table_t *table)
{
    int *widths = allocated(calloc((size_t)table->columns + 1, sizeof *widths));
    for (size_t i = 0; i < table->count; i++) {
        int width = text_width(table->cells[i].text);
        if (width > widths[table->cells[i].column])
            widths[table->cells[i].column] = width;
    }
    int spaces = 0; /* Owed until there is text after them, so that no line ends in spaces. */
    for (size_t i = 0; i < table->count; i++) {
        const cell_t *cell = &table->cells[i];
        int slack = widths[cell->column] - text_width(cell->text);
        int before = aligns_right(table, cell->column) ? slack : 0;
        spaces += GAP + before;
        if (*cell->text) {
            printf("%*s", spaces, "");
            print(cell->style, "%s", cell->text);
            spaces = 0;
        }
        spaces += slack - before;
        if (i + 1 == table->count || cell[1].column == 0) {
            putchar('\n');
            spaces = 0;
        }
        free(cell->text);
    }
    free(widths);
    free(table->cells);
    free(table);
}

void print_distribution(const char *unit, const double *chances, int count)
{
    int low = 0, high = count - 1;
    for (double tail = chances[low]; low < high && tail < THIN_TAIL;)
        tail += chances[++low];
    for (double tail = chances[high]; high > low && tail < THIN_TAIL;)
        tail += chances[--high];
    int step = (high - low) / CHART_ROWS + 1;
    int rows = (high - low) / step + 1;

    double sums[CHART_ROWS] = {0}, tallest = 0;
    for (int value = 0; value < count; value++) {
        int row = value < low ? 0 : value > high ? rows - 1 : (value - low) / step;
        sums[row] += chances[value];
        tallest = fmax(tallest, sums[row]);
    }

    table_t *table = table_new("rrl");
    table_row(table, DIM);
    table_cell(table, "%s", unit);
    table_cell(table, "Chance");
    for (int row = 0; row < rows; row++) {
        int from = row == 0 ? 0 : low + row * step, to = low + (row + 1) * step - 1;
        table_row(table, PLAIN);
        if (row == rows - 1 && to < count - 1)
            table_cell(table, "%d+", from);
        else if (from < to)
            table_cell(table, "%d-%d", from, to);
        else
            table_cell(table, "%d", from);
        table_percent(table, sums[row]);
        table_bar(table, sums[row] / tallest);
    }
    table_finish(table);
}
