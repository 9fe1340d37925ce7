/* What lies over the board: the brush, the selection and a floating pattern. */
#pragma once

#include "frontend/window/board/editor.h"

void overlays_show(const Editor *editor, Rect rect);
