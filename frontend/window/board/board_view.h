/* Draws a frame's cells as the camera sees them, even if they were rastered for an older view. */
#pragma once

#include "frontend/window/board/camera.h"
#include "frontend/window/board/icon_sheet.h"
#include "frontend/window/board/trails.h"
#include "frontend/window/common/palette.h"

typedef struct {
    const Palette *palette;
    const Theme *theme;
    bool with_grid_lines;
    const Trails *trails;
    IconSheet *icons; /* optional */
} BoardLook;

void board_view_draw(const Painter *painter, const Camera *camera, const Frame *frame,
                     BoardLook look);

/* Of a grid line, in pixels: 0 where the cells are too small for one. */
int board_view_line_width(const Painter *painter, const Camera *camera);

/* Tints an area by so much out of 255, and draws a line round it. */
void board_view_tint(const Painter *painter, const Camera *camera, Area area, Color color,
                     unsigned opacity, Color rim);

/* The mark in a cell that is about to be born, or the hole in one that is about to die. */
void board_view_mark_fate(const Painter *painter, Box cell, Color color);
