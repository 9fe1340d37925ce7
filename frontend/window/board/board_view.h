/* Draws a frame's cells as the camera sees them, even if they were rastered for an older view. */
#pragma once

#include "frontend/window/board/camera.h"
#include "frontend/window/board/trails.h"
#include "frontend/window/common/palette.h"

typedef struct {
    const Palette *palette;
    const Theme *theme;
    bool with_grid_lines;
    const Trails *trails;
} BoardLook;

void board_view_draw(const Painter *painter, const Camera *camera, const Frame *frame,
                     BoardLook look);

/* Tints an area by so much out of 255, and draws a line round it. */
void board_view_tint(const Painter *painter, const Camera *camera, Area area, Color color,
                     unsigned opacity, Color rim);

/* The cells that painting it would set. */
void board_view_draw_line(const Painter *painter, const Camera *camera, Segment line, Color color);

/* The mark in a cell that is about to be born, or the hole in one that is about to die. */
void board_view_mark_fate(const Painter *painter, Box cell, Color color);

/* With its corner on the cell (x, y). */
void board_view_draw_preview(const Painter *painter, const Camera *camera, const Preview *preview,
                             int64_t x, int64_t y, const Color *colors);
