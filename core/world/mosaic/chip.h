/* 16 x 16 cells, as one vector for each plane: a row in each lane, with the leftmost cell in the
 * lowest bit. */
#pragma once

#include "core/rule/block.h"

enum { CHIP_LEVEL = 4, CHIP_SIDE = 1 << CHIP_LEVEL, CHIPS_A_SIDE = BLOCK_SIDE / CHIP_SIDE };

typedef uint16_t ChipRows __attribute__((vector_size(32), may_alias));

/* A lane for each neighbour of a chip, in reading order. The opposite of i is 7 - i. */
typedef uint32_t Around __attribute__((vector_size(32), may_alias));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

/* A change can spread this far between two looks at what has changed. */
enum { CHIP_BURST = 2 };

/* Every lane gets all pairs of rows, on top of each other. */
LIFE_INLINE Around chip_fold(ChipRows cells)
{
    Around pairs = (Around)cells;
    pairs |= SHUFFLE(pairs, pairs, 4, 5, 6, 7, 0, 1, 2, 3);
    pairs |= SHUFFLE(pairs, pairs, 2, 3, 0, 1, 6, 7, 4, 5);
    return pairs | SHUFFLE(pairs, pairs, 1, 0, 3, 2, 5, 4, 7, 6);
}

/* All ones for each neighbour that is within a burst of a cell that is set. */
LIFE_INLINE Around chip_reach(ChipRows cells)
{
    const uint32_t west = 0x00030003, all = UINT32_MAX, east = 0xC000C000;
    Around rows = SHUFFLE((Around)cells, chip_fold(cells), 0, 0, 0, 11, 12, 7, 7, 7);
    return (Around)((rows & (Around){west, all, east, west, east, west, all, east}) != 0);
}

LIFE_INLINE bool chip_has_cells(ChipRows cells)
{
    return chip_fold(cells)[0];
}

LIFE_INLINE ChipRows chip_live(const ChipRows *cells, int planes)
{
    ChipRows live = cells[0];
    for (int p = 1; p < planes; p++)
        live |= cells[p];
    return live;
}

/* The chip in a column and a row of one plane of a block. */
static inline ChipRows chip_cut(const uint64_t *plane, int column, int row)
{
    ChipRows cells;
    for (int y = 0; y < CHIP_SIDE; y++)
        cells[y] = (uint16_t)(plane[block_row(CHIP_SIDE * row + y)] >> CHIP_SIDE * column);
    return cells;
}

/* Into cells that are all 0. */
static inline void chip_paste(const ChipRows *cells, uint64_t *plane, int column, int row)
{
    for (int y = 0; y < CHIP_SIDE; y++)
        plane[block_row(CHIP_SIDE * row + y)] |= (uint64_t)(*cells)[y] << CHIP_SIDE * column;
}
