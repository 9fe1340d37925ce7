/* The row of buttons under the menus. In a narrow window there are two rows. */
#pragma once

#include "frontend/window/app.h"

float toolbar_height(const App *app);
void toolbar_show(App *app, Rect rect);
