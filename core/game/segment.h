/* A straight stroke of the brush, in which each cell is a neighbour of the one before. */
#pragma once

#include "core/rule/traits.h"

typedef struct {
    int64_t from_x, from_y, to_x, to_y;
    uint8_t state;  /* 0 erases */
    bool continues; /* it is undone together with the segment before it */
} Segment;

/* How many steps it takes, and the cell that it has reached after some of them. */
int64_t segment_steps(Segment segment, Lattice lattice);
void segment_cell(Segment segment, Lattice lattice, int64_t step, int64_t *x, int64_t *y);
