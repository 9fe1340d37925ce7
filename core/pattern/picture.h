/* Rows of cells drawn a character each, as plain text and Life 1.05 have them. */
#pragma once

#include "core/pattern/loader.h"
#include "core/world/pen.h"

/* The length of the row that a line holds, or 0 if it holds anything else. */
size_t picture_measure(const char *line);

/* Draws a row, or a piece of one, from (*x, y) and moves *x past it. */
bool picture_draw(Loader *loader, Pen *pen, const char *row, int64_t *x, int64_t y);
