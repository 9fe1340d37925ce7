/* The statistics beside the board. */
#pragma once

#include "frontend/window/app.h"

void stats_panel_show(App *app, Rect rect);
