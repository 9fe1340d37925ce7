/* What is in the menus: the commands, the rules on offer and the grids. */
#pragma once

#include "app.h"

/* Fills app->menus with things as they are now. */
void menu_bar_build(App *app);

void menu_bar_show(App *app, Rect rect);
