/* The line at the bottom: what is going on, and where the pointer is. */
#pragma once

#include "frontend/window/board/editor.h"

void status_bar_show(const Editor *editor, Rect rect);
