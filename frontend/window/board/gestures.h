/* What the pointer and the arrow keys do on the board. */
#pragma once

#include "frontend/window/board/editor.h"

/* Last, to get the input that nothing over the canvas has taken. */
void gestures_take_input(Editor *editor, Rect rect);
