/* A stroke of the brush between two cells. */
#pragma once

#include "core/rule/traits.h"

/* In a line, each cell is a neighbour of the one before. The others fill the box that has the two
 * cells at its corners. */
typedef enum { FIGURE_LINE, FIGURE_RECTANGLE, FIGURE_ELLIPSE } Figure;

enum { MAX_BRUSH_SIZE = 99, MAX_FIGURE_SIDE = 1 << 14 };

typedef struct {
    int64_t from_x, from_y, to_x, to_y;
    uint8_t state;  /* 0 erases */
    bool continues; /* it is undone together with the segment before it */
    Figure figure;
    bool is_filled;
    int size; /* of the round brush, or of an outline, in cells; 0 is as 1 */
} Segment;

/* Of a line: how many steps it takes, and the cell that it has reached after some of them. */
int64_t segment_steps(Segment segment, Lattice lattice);
void segment_cell(Segment segment, Lattice lattice, int64_t step, int64_t *x, int64_t *y);
