/* Cells as rows of bytes, on which any rule can run: fill a sheet, prepare it, and advance strips
 * of it into blocks. A sheet is for one thread. */
#pragma once

#include "core/rule/sheet/bytes.h"
#include "core/rule/sheet/law.h"

typedef struct {
    const Law *law;
    int margin;     /* the cells that must be filled in on every side, beyond those to advance */
    uint8_t *cells; /* the top-left cell inside the margin */
    ptrdiff_t stride;

    /* Private. */
    char *table; /* for the same cell */
    int32_t *sums, *spare_sums;
    uint8_t *out;
} Sheet;

/* Enough for one block under a rule of range 1. */
enum { SMALL_SHEET_BYTES = 128 << 10 };

/* The width is a multiple of 64, and the height of SUM_ROWS. The memory is aligned to 64 bytes. */
size_t sheet_bytes(const Law *law, int width, int height);
Sheet sheet_new(const Law *law, int width, int height, void *memory);

/* Fills it with rows `top` to before `end` of the middle one of 3 x 3 blocks. The margin must be no
 * wider than a block. */
void sheet_fill(const Sheet *sheet, const uint64_t *const blocks[9], int top, int end);

/* After so much of it has been filled in, with the margin. `is_inverted` says that the cells are
 * differences from a background that is alive. */
void sheet_prepare(const Sheet *sheet, int width, int height, bool is_inverted);

/* Whole rows of one block. */
typedef struct {
    int left, top; /* in the sheet */
    int row, rows; /* in the block; multiples of SUM_ROWS */
    int64_t x, y, generation;
    int64_t x_before, y_before; /* x - 1 and y - 1, unless the grid wraps there */
    bool is_inverted;           /* as for sheet_prepare, but of the next generation */
} Strip;

void sheet_advance(const Sheet *sheet, const Strip *strip, uint64_t *block);
