/* What can be done to a floating pattern. It takes the timeline's place while there is one. */
#pragma once

#include "frontend/window/board/editor.h"

void paste_bar_show(Editor *editor, Rect rect);
