/* What can be set of a rule on the Rule page: its parameters and seed, or its counts. */
#pragma once

#include "frontend/ui/inline_field.h"
#include "frontend/window/panels/page.h"

/* What is being dragged or typed. Start from zeroes. */
typedef struct {
    InlineEditor editor;

    /* A slider shows where it is held, rather than what the game has caught up with. */
    bool is_dragging, has_moved, is_unsent;
    int param;
    double value;
} Knobs;

/* While `is_behind`, a drag makes no wish, so that it is not played point by point. */
void knobs_show(Page *page, Knobs *knobs, bool is_behind);
