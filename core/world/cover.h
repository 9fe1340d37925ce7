/* Where the cells of a rectangle come from, when it may reach past the edges of its grid any number
 * of times. Places count from the corner of block (0, 0), as in grid_origin_x. */
#pragma once

#include "core/rule/sheet/sheet.h"
#include "core/world/grid.h"

/* A part of the rectangle that lies within one block, or beyond a dead edge. */
typedef struct {
    int64_t left, top;
    int width, height;
    bool is_void;
    GridImage image; /* of its top-left cell */
} Piece;

static inline int64_t piece_block_x(const Piece *piece)
{
    return piece->image.x >> BLOCK_LEVEL;
}

static inline int64_t piece_block_y(const Piece *piece)
{
    return piece->image.y >> BLOCK_LEVEL;
}

/* The cells that it has of its block. */
Cut piece_cut(const Piece *piece);

/* Writes its cells as bytes, and may go on for UNPACK_SLACK in each row. `block` is NULL if empty.
 */
void piece_unpack(const Piece *piece, Isa isa, const uint64_t *block, int planes, uint8_t *cells,
                  ptrdiff_t stride);

/* Tells a strip whose top-left cell is here the coordinates that the rule is to see. */
void cover_place_strip(Grid grid, int64_t x, int64_t y, Strip *strip);

typedef bool PieceTaker(void *context, const Piece *piece);

/* Cuts an area of up to 2^31 a side into pieces. Those of any one row come from left to right.
 * False if `take` ended it. */
bool cover_area(Grid grid, Area area, PieceTaker *take, void *context);
