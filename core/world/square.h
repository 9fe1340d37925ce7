/* The parts of a quadtree. A square of level n has a side of 2^n cells, and four quarters. */
#pragma once

#include "core/rule/block.h"

typedef uint32_t Square;

enum { EMPTY_SQUARE = 0 }; /* of any level */
enum { NW, NE, SW, SE };
enum { PLATE_LEVEL = 5, PLATE_SIDE = 1 << PLATE_LEVEL, MAX_SQUARE_LEVEL = 63 };

/* The cells of a square of PLATE_LEVEL, as bit planes. How a tree divides that is its own affair.
 */
typedef struct {
    uint32_t rows[MAX_PLANES][PLATE_SIDE];
} Plate;

/* The plate whose corner is at (x, y) in a block. */
static inline void plate_cut(Plate *plate, const uint64_t *block, int planes, int x, int y)
{
    for (int p = 0; p < planes; p++)
        for (int row = 0; row < PLATE_SIDE; row++)
            plate->rows[p][row] = (uint32_t)(block[p * PLANE_WORDS + block_row(y + row)] >> x);
}

/* Into cells that are all 0. */
static inline void plate_paste(const Plate *plate, uint64_t *block, int planes, int x, int y)
{
    for (int p = 0; p < planes; p++)
        for (int row = 0; row < PLATE_SIDE; row++)
            block[p * PLANE_WORDS + block_row(y + row)] |= (uint64_t)plate->rows[p][row] << x;
}

typedef struct {
    int level;
    const Plate *plate;   /* NULL above its level */
    uint32_t quarters[4]; /* or else the numbers that they were given, or 0 if empty */
} SquareView;

/* Gives a square the number by which its parents will know it. */
typedef uint32_t SquareNumberer(void *context, const SquareView *square);
