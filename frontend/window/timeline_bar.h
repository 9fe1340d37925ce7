/* The slider under the board, which goes to any round since the last edit. */
#pragma once

#include "app.h"

void timeline_bar_show(App *app, Rect rect);
