/* A small picture of a pattern. */
#pragma once

#include "core/game/clip.h"
#include "frontend/ui/paint.h"

/* In the middle of the rectangle. `colors` has one for each state. */
void thumbnail_draw(const Painter *painter, Rect rect, const Preview *preview, const Color *colors);
