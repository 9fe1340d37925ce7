/* The cells that a segment paints. */
#pragma once

#include "core/game/segment.h"
#include "core/world/area.h"

/* Takes `length` cells from (x, y) rightwards. False ends the tracing. */
typedef bool FigureRun(void *context, int64_t x, int64_t y, int64_t length);

/* The box that has the segment's two cells at its corners. */
Area figure_box(Segment segment);

/* Runs may overlap. False if `take` was. */
bool figure_trace(Segment segment, Lattice lattice, FigureRun *take, void *context);
