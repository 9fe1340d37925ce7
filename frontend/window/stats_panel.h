/* The statistics beside the board. */
#pragma once

#include "app.h"

void stats_panel_show(App *app, Rect rect);
