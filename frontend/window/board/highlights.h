/* Marks on the board the objects of one kind that Identify has found. */
#pragma once

#include "core/session/value.h"
#include "frontend/window/board/canvas.h"

/* Where they are now, or will be once all has settled. `apgcode` is that of a row of the census. */
void highlights_draw(const Canvas *canvas, Rect rect, const Findings *findings,
                     const char *apgcode);

/* Moves the camera, if that is needed to show them all. */
void highlights_reveal(Canvas *canvas, const Findings *findings, const char *apgcode);
