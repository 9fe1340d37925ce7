/* Closing a tab or the whole window, after asking about each board that is unsaved. Start from
 * zeroes and the tabs. */
#pragma once

#include "frontend/window/shell/tabs.h"

typedef struct {
    Tabs *tabs;
    bool is_window_done;

    /* Private. */
    bool is_quitting;
    Tab *waiting[MAX_TABS]; /* those that have yet to be dealt with, the next one last */
    int count;
    enum { NOT_ASKED, BEING_SAVED, GIVEN_UP } next;
} Closing;

/* Each takes the place of what was under way. */
void closing_close(Closing *closing, Tab *tab);
void closing_quit(Closing *closing);
void closing_cancel(Closing *closing);

/* Goes as far as it can without waiting. Due after all news, and not from within a dialog. */
void closing_go_on(Closing *closing);

/* Whether it is waiting for a game rather than for the player. */
bool closing_is_waiting(const Closing *closing);
