#include "core/game/figure.h"

#include "core/base/basics.h"

#include <math.h>

Area figure_box(Segment segment)
{
    return (Area){MIN(segment.from_x, segment.to_x), MIN(segment.from_y, segment.to_y),
                  MAX(segment.from_x, segment.to_x), MAX(segment.from_y, segment.to_y)};
}

/* How far from either side of its box a row of an ellipse starts. No row is empty. */
static int64_t ellipse_inset(int64_t width, int64_t height, int64_t row)
{
    double along = (double)(2 * row + 1 - height) / (double)height;
    int64_t inset = llround((double)width / 2 * (1 - sqrt(1 - along * along)));
    return MIN(inset, (width - 1) / 2);
}

/* Above and below the figure, that is all of its width. */
static int64_t inset_at(Segment segment, int64_t y)
{
    Area box = figure_box(segment);
    int64_t width = (int64_t)area_width(box);
    if (y < box.top || y > box.bottom)
        return width;
    return segment.figure == FIGURE_ELLIPSE
               ? ellipse_inset(width, (int64_t)area_height(box), y - box.top)
               : 0;
}

/* An outline leaves out the cells that are inside by more than its thickness, across and down. */
static bool trace_row(Segment segment, int64_t y, FigureRun *take, void *context)
{
    Area box = figure_box(segment);
    int64_t width = (int64_t)area_width(box), outer = inset_at(segment, y);
    int64_t above = inset_at(segment, y - segment.size),
            below = inset_at(segment, y + segment.size);
    int64_t inner = MAX(outer + segment.size, MAX(above, below));
    if (segment.is_filled || 2 * inner >= width)
        return take(context, box.left + outer, y, width - 2 * outer);
    return take(context, box.left + outer, y, inner - outer) &&
           take(context, box.right + 1 - inner, y, inner - outer);
}

/* Rows of hexagons are shifted on the screen, and a dab is shifted back to look round there. */
static bool trace_dab(int64_t x, int64_t y, int size, Lattice lattice, FigureRun *take,
                      void *context)
{
    for (int row = 0; row < size; row++) {
        int64_t inset = ellipse_inset(size, size, row), dy = row - size / 2;
        int64_t shift = lattice == LATTICE_HEXAGONAL ? dy >> 1 : 0;
        if (!take(context, x - size / 2 + inset + shift, y + dy, size - 2 * inset))
            return false;
    }
    return true;
}

bool figure_trace(Segment segment, Lattice lattice, FigureRun *take, void *context)
{
    segment.size = CLAMP(segment.size, 1, MAX_BRUSH_SIZE);
    Area box = figure_box(segment);
    bool goes_on = true;
    if (segment.figure != FIGURE_LINE) {
        for (int64_t y = box.top; goes_on && y <= box.bottom; y++)
            goes_on = trace_row(segment, y, take, context);
        return goes_on;
    }
    for (int64_t step = 0, x, y; goes_on && step <= segment_steps(segment, lattice); step++) {
        segment_cell(segment, lattice, step, &x, &y);
        goes_on = trace_dab(x, y, segment.size, lattice, take, context);
    }
    return goes_on;
}
