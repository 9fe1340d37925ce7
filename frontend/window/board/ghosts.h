/* Cells that are not on the board yet. */
#pragma once

#include "frontend/window/board/canvas.h"

/* Those that painting a segment would set. */
void ghosts_draw_figure(const Canvas *canvas, Segment segment);

/* A clip that would be put down on `area`. Its cells have a colour of their own, and another where
 * they meet a live cell of the board, unless that is in `lifted`, from where they are being moved.
 */
void ghosts_draw_clip(const Canvas *canvas, const Preview *preview, Area area, Area lifted);
