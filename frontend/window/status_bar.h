/* The line at the bottom: what is going on, and where the pointer is. */
#pragma once

#include "frontend/window/app.h"

void status_bar_show(App *app, Rect rect);
