/* The panel beside the board, and its three pages. It shows the current tab. */
#pragma once

#include "frontend/window/tab/tab.h"

typedef enum { PAGE_STATS, PAGE_RULE, PAGE_OBJECTS, PAGE_COUNT } PageKind;

typedef struct {
    bool is_open;
    int page; /* a PageKind */
    float scrolls[PAGE_COUNT];
} SidePanel;

/* Returns the name of a command that the player has asked for, or NULL. `has_source` says that the
 * rule can be edited. */
const char *side_panel_show(SidePanel *panel, Tab *tab, Rect rect, bool has_source);
