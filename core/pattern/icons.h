/* The pictures that a .rule file's @ICONS section gives its live states. */
#pragma once

#include "core/base/color.h"
#include "core/rule/rule.h"

/* Square icons of one size, one below the other, from state 1. The last also serves the states
 * after it. Black is see-through. */
typedef struct {
    int side, count;
    bool is_grey; /* then white stands for the state's colour */
    Color *pixels;
} IconStrip;

enum { ICON_SIZES = 3 };

/* Of 7, 15 and 31 pixels. A size that is not given has a count of 0. Start from zeroes. */
typedef struct {
    IconStrip strips[ICON_SIZES];
} Icons;

/* A rule without icons gets none. A failure names the file and the line, and leaves none either. */
bool icons_read(Icons *icons, const Rule *rule, Error *error);
void icons_free(Icons *icons);

/* The strip that is best for cells of so many pixels, or NULL if there is none. */
const IconStrip *icons_for_size(const Icons *icons, int pixels);
