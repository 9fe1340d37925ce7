/* Cells as a byte each, from and into bit planes. */
#pragma once

#include "core/rule/block.h"
#include "core/rule/load/rule_path.h"

/* How many bytes past the end of each row unpacking may write. */
enum { UNPACK_SLACK = 32 };

/* A rectangle within a block. */
typedef struct {
    int x, y, width, height;
} Cut;

void bytes_unpack(Isa isa, const uint64_t *block, int planes, Cut cut, uint8_t *cells,
                  ptrdiff_t stride);

/* Writes `rows` whole rows of a block, from row `top` down. */
void bytes_pack(Isa isa, const uint8_t *cells, ptrdiff_t stride, int top, int rows, uint64_t *block,
                int planes);
