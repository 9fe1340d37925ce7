/* The slider under the board, which goes to any round since the last edit. */
#pragma once

#include "frontend/window/app.h"

void timeline_bar_show(App *app, Rect rect);
