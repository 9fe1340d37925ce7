/* What the pointer and the arrow keys do on the board. */
#pragma once

#include "frontend/window/app.h"

/* Last, to get the input that nothing over the canvas has taken. */
void gestures_take_input(App *app, Rect canvas);
