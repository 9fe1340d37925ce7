/* One pass over the whole window, from the back to the front. */
#pragma once

#include "frontend/window/app.h"

void layout_show(App *app);
