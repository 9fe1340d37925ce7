/* Learn Life in the side panel: the offer of it, or one of its steps. */
#pragma once

#include "frontend/window/panels/page.h"

/* Otherwise a step is an index into `lessons`. */
enum { LESSON_NONE = -2, LESSON_OFFERED = -1 };

/* So that it can lie at the bottom of the panel. */
float lesson_card_height(const Ui *ui, int step, float width);
void lesson_card_show(Page *page, int step);
