/* The board that a window starts with when it has been given none. */
#pragma once

#include "frontend/window/tab/tab.h"

/* Under the rule of the settings or, failing that, any other. */
void welcome_show(Tab *tab);

bool welcome_is_in(const Tab *tab);
