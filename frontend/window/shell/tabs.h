/* The window's tabs, of which there is always one once it has opened. Start from zeroes and the
 * services. */
#pragma once

#include "frontend/window/tab/tab.h"

enum { MAX_TABS = 100 };

typedef struct {
    Services *services;
    Tab *items[MAX_TABS], *current;
    int count;

    /* Private. */
    Tab *ending[MAX_TABS]; /* closed, and waiting for their games' threads */
    int ending_count;
    uint64_t choices;
} Tabs;

/* A tab at the end, which becomes the current one. `game` is as for tab_new. NULL after a message.
 */
Tab *tabs_add(Tabs *tabs, Game *game);

/* Asks nothing, and removes its autosave. It must not be the only one. Not from within a dialog. */
void tabs_remove(Tabs *tabs, Tab *tab);

void tabs_choose(Tabs *tabs, Tab *tab);
void tabs_choose_neighbour(Tabs *tabs, int step); /* 1 or -1, round the ends */
void tabs_swap(Tabs *tabs, int index, int other);

/* -1 and NULL for one that has been closed. */
int tabs_index(const Tabs *tabs, const Tab *tab);
Tab *tabs_find(const Tabs *tabs, const Session *session);

/* For every tab. It also keeps their names apart, and the watcher told which rules are in play. */
void tabs_collect_news(Tabs *tabs);

/* Ends every game, and waits until its work is on disk if it is to be kept. It calls nothing back,
 * so it is safe whatever the window's thread was doing. */
void tabs_end_games(Tabs *tabs, bool keeps_work);
void tabs_free(Tabs *tabs);
