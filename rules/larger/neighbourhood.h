/* Which cells count under a Larger than Life rule, and for how much. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The most that a name of 255 bytes can hold: a mask of range 14 has 29 x 29 cells. */
enum { MAX_LISTED_WEIGHTS = 31 * 31 };

typedef enum { SQUARES, HEXAGONS, TRIANGLES } Tiling;

typedef struct {
    char letter; /* after the N, in upper case */
    const char *name;
    Tiling tiling;
    int max_range;
} Shape;

typedef struct {
    const Shape *shape;
    int range;
    Tiling tiling;
    int8_t weights[MAX_LISTED_WEIGHTS]; /* for N@ and NW, in reading order */
} Neighbourhood;

/* NULL if no shape has this letter. */
const Shape *shape_find(char letter);

/* How far it reaches in x or y. For the triangular shape that is twice its range. */
int neighbourhood_reach(const Neighbourhood *neighbourhood);

/* For an offset within reach. Triangles are upside down where x + y is odd: negate dy there. */
int neighbourhood_weight(const Neighbourhood *neighbourhood, int dx, int dy);

/* The part of the middle cell's weight that a rule's counts leave out. A shape keeps its middle,
 * because a sum is quicker without a hole in it. */
int neighbourhood_surplus(const Neighbourhood *neighbourhood);

/* The highest count, if no state counts for more than 1. */
int neighbourhood_size(const Neighbourhood *neighbourhood);
