/* A menu bar with menus and submenus, for mouse and keyboard. F10 or Alt and a title's first letter
 * opens it; arrows, letters, Enter and Esc do the rest. */
#pragma once

#include "frontend/ui/ui.h"

enum { MENU_BAR = -1, NO_ITEM = -1, MAX_MENU_ITEMS = 1200, MENU_DEPTH = 3 };

typedef struct {
    int parent; /* an earlier item, or MENU_BAR */
    const char *label;
    char own_label[48]; /* what `label` points to after menus_relabel */
    char hint[40];      /* at the right: a shortcut, or a note */
    bool starts_group, is_checked, is_disabled;

    /* For whoever made the item. */
    void (*choose)(void *context, const void *subject);
    const void *subject;
    const char *name, *keywords; /* optional: what a search also finds it by */
    const char *tip;             /* optional */
    const char *aliases; /* optional: other labels, which a search ranks above the keywords */
} MenuItem;

/* Described afresh for each pass. */
typedef struct {
    MenuItem items[MAX_MENU_ITEMS];
    int count;
} Menus;

/* Start from zeroes. */
typedef struct {
    int depth;               /* how many menus are open */
    int row[MENU_DEPTH + 1]; /* the highlighted row of the bar and of each menu, or NO_ITEM */
    float scroll[MENU_DEPTH + 1];
    Rect rects[MENU_DEPTH + 1];
} MenuState;

/* The item's index, or NO_ITEM if there is no room. */
int menus_add(Menus *menus, MenuItem item);

/* Gives an item a copy of a label that will not last. */
void menus_relabel(Menus *menus, int index, const char *label);

/* The item that was chosen, or NULL. Call it after all that menus cover. */
const MenuItem *menus_show(Ui *ui, Rect bar, const Menus *menus, MenuState *state);
