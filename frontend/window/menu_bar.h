/* What is in the menus: the commands, the rules on offer and the grids. */
#pragma once

#include "frontend/window/app.h"

void menu_bar_show(App *app, Rect rect);
