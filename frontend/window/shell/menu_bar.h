/* What is in the menus: the commands, the rules on offer, the grids and the tabs. */
#pragma once

#include "frontend/window/shell/shell.h"

void menu_bar_show(Shell *shell, Rect rect);
