/* What the formats with a row of cells on each line share: comments that start with '!' or '#',
 * words that end the rows, and a pattern that is centred on a bounded grid. */
#pragma once

#include "core/pattern/format.h"

#define ROWS_COMMENT_MARKS "!#"
#define ROWS_NAME_LABEL "Name:"
#define ROWS_AUTHOR_LABEL "Author:"

typedef struct {
    Loader *loader;
    Pen pen;
    int64_t x, y;          /* where the next cell goes */
    int64_t width, height; /* so far */
    int64_t blank_lines;   /* since the last row; y has passed them as empty rows */
    bool tabs_are_cells;   /* so that a line with one is not blank */
} Rows;

/* Draws a line that is not blank, and moves x past it. */
typedef bool RowReader(Rows *rows, const Line *line);

/* `ends` is as in a Layout. */
bool rows_read(Rows *rows, RowReader *read_row, bool (*ends)(const char *line));

/* The usual one: words, or the name of another pattern. */
bool rows_end(const char *line);
