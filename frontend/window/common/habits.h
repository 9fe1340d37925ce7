/* What the window remembers of the player's choices, in the user's state folder.
 *
 * A line holds a key and its value. A key that life.ini also has is followed by what life.ini said
 * at the time: "theme light dark". Lines that cannot be used are passed over. */
#pragma once

#include "config/settings.h"
#include "core/runtime/background.h"

typedef struct {
    bool is_first_launch;
    int page; /* of the side panel */
} Habits;

/* Gives `settings` the values that were remembered, except where `file` has a value other than the
 * default, or has been changed since. It reads the disk, so it is for before the window opens. */
Habits habits_recall(const Settings *file, Settings *settings);

/* Remembers the page, and what differs between `start` and `end`. The rest stays as it is on disk,
 * where another window may have changed it. */
void habits_keep(Background *background, const Settings *file, const Settings *start,
                 const Settings *end, int page);
