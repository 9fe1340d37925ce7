/* Rows of cells drawn a character each, as plain text and Life 1.05 have them. */
#pragma once

#include "core/pattern/loader.h"
#include "core/world/pen.h"

#define PICTURE_LIVE "Oo*Xx"

/* The length of the row that a line holds, or 0 if it holds anything else. */
size_t picture_measure(const char *line);

/* Whether a line is words rather than cells. What is mostly cells is a row with a mistake in it. */
bool picture_is_prose(const char *line);

/* Start from zeroes. A picture with dots may be indented as it likes, and may have a space between
 * every two cells. In one without, a space is a dead cell. */
typedef struct {
    bool is_known, has_dots;
    size_t indent; /* that all its rows share */
} PictureStyle;

/* Draws a row, or a piece of one, from (*x, y) and moves *x past it. The first row settles the
 * style, from the lines that follow it. */
bool picture_draw(Loader *loader, Pen *pen, PictureStyle *style, const Line *row, int64_t *x,
                  int64_t y);
