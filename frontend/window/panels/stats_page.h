/* The side panel's Stats page. */
#pragma once

#include "frontend/window/panels/page.h"

void stats_page_show(Page *page, bool stops_at_outlook);
