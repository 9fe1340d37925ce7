/* The parts of a quadtree. A square of level n has a side of 2^n cells. It is a leaf, or else a
 * node of four quarters. */
#pragma once

#include "core/rule/block.h"

typedef uint32_t Square;

enum { EMPTY_SQUARE = 0 }; /* of any level */
enum { NW, NE, SW, SE };
enum { LEAF_LEVEL = 5, LEAF_SIDE = 1 << LEAF_LEVEL, MAX_SQUARE_LEVEL = 63 };

/* A plane is 32 words, a row each, interleaved like a block's: rows 0, 16, 1, 17... */
typedef struct {
    uint32_t rows[MAX_PLANES * LEAF_SIDE];
} Leaf;

static inline int leaf_row(int y)
{
    return (y & 15) << 1 | y >> 4;
}
