/* The lattices that cells lie on, and the ways to turn them. */
#pragma once

#include <stdint.h>

/* On the hexagonal lattice, the cells to the north-east and the south-west are no neighbours. */
typedef enum { LATTICE_SQUARE, LATTICE_HEXAGONAL } Lattice;

/* A turn or a mirror image, which takes (x, y) to (xx x + xy y, yx x + yy y). */
typedef struct {
    int8_t xx, xy, yx, yy;
} Orientation;

enum { MAX_ORIENTATIONS = 12 };
