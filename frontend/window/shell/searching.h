/* Search tabs among the others. Such a tab has an empty board that is never shown, so that its rule
 * is chosen and reloaded as any other tab's is. */
#pragma once

#include "frontend/window/shell/tabs.h"

/* A new tab that searches the current one's rule. */
void searching_start(Tabs *tabs);

/* Where a search tab's parts go. */
typedef struct {
    Rect bar, body, panel, status;
} SearchLayout;

/* For the current tab. Returns a command that the player has asked for, or NULL. */
const char *searching_show(Tabs *tabs, SearchLayout layout);
