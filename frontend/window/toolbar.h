/* The row of buttons under the menus. In a narrow window it drops what the menus also have. */
#pragma once

#include "app.h"

void toolbar_show(App *app, Rect rect);
