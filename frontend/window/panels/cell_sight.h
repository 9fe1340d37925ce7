/* The cell under the pointer, on the Rule page: what the rule sees there, and what it answers. */
#pragma once

#include "frontend/window/panels/page.h"

void cell_sight_show(Page *page);
