/* Catagolue's names for objects, such as xq4_153: the kind, and then the cells in strips five rows
 * high, a character a column with its lowest bit on top. With more than two states there is a layer
 * of strips for each bit of the state, the lowest first, with '_' between them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { APG_STRIP_ROWS = 5 };

/* The digits of a column are 0 to v. w and x are two and three empty columns, y and a digit are
 * four or more, and z starts the next strip. */
#define APG_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"

typedef bool ApgcodeCell(void *context, int64_t x, int64_t y, uint8_t state);

/* Shows the cells of a code's layers, which start after the kind's '_'. False if `found` was. */
bool apgcode_draw(const char *layers, ApgcodeCell *found, void *context);
