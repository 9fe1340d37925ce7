/* Draws a frame's cells as the camera sees them, even if they were rastered for an older view. */
#pragma once

#include "camera.h"
#include "frame.h"
#include "palette.h"

void board_view_draw(const Painter *painter, const Camera *camera, const Frame *frame,
                     const Palette *palette, const Theme *theme, bool with_grid_lines);
