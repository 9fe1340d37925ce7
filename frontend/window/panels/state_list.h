/* A rule's states on the Rule page, to paint with. */
#pragma once

#include "frontend/window/panels/page.h"

void state_list_show(Page *page, uint8_t brush);
