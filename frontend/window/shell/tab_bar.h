/* The row of tabs under the menus. Start from zeroes. */
#pragma once

#include "frontend/window/shell/tabs.h"

#define TAB_BAR_HEIGHT 32.0F

typedef struct {
    float scroll;
    uint64_t revealed; /* the choice of tab that has been scrolled into view */
} TabBar;

/* What the player has asked for that is more than choosing or moving a tab. */
typedef struct {
    const char *command; /* by name, or NULL */
    Tab *to_close;
} TabWish;

TabWish tab_bar_show(TabBar *bar, Tabs *tabs, Rect rect);
