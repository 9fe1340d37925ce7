/* Catagolue's names for objects, such as xq4_153: the kind, and then the cells in strips five rows
 * high, a character a column with its lowest bit on top. */
#pragma once

enum { APG_STRIP_ROWS = 5 };

/* The digits of a column are 0 to v. w and x are two and three empty columns, y and a digit are
 * four or more, and z starts the next strip. */
#define APG_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
