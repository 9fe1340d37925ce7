/* The panel beside the board, and its three pages. It shows the current tab. */
#pragma once

#include "frontend/window/panels/lesson_card.h"
#include "frontend/window/panels/rule_page.h"
#include "frontend/window/tab/tab.h"

typedef enum { PAGE_STATS, PAGE_RULE, PAGE_OBJECTS, PAGE_COUNT } PageKind;

typedef struct {
    bool is_open;
    int page;   /* a PageKind */
    int lesson; /* as for lesson_card_show */
    float scrolls[PAGE_COUNT];
    Knobs knobs;
    uint64_t tab_shown; /* the choice of tab that they are for */
} SidePanel;

/* Returns the name of a command that the player has asked for, or NULL. */
const char *side_panel_show(SidePanel *panel, Tab *tab, Rect rect, CSource source);
