/* The slider under the board, which goes to any round since the last edit. */
#pragma once

#include "core/session/session.h"
#include "frontend/ui/ui.h"

/* Where the slider has been dragged to, until the game has been told. Start from zeroes. */
typedef struct {
    bool is_wanted;
    int64_t generation;
} Scrub;

void timeline_bar_show(Ui *ui, Rect rect, Session *session, Scrub *scrub);
