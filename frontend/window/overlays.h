/* What lies over the board: the brush, the selection, a floating pattern and the legends. */
#pragma once

#include "frontend/window/app.h"

void overlays_show(App *app, Rect canvas);
