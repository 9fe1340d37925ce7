/* Using the pattern library. */
#pragma once

#include "frontend/window/app.h"

/* Floats the pattern, or loads it with its own rule and grid. */
void patterns_use(App *app, const LibraryItem *item, bool opens_whole);
void patterns_take_thumbnail(App *app, Notice *notice);
