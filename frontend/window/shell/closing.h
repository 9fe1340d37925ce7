/* Closing a tab or the whole window, after asking about all that would be lost. Start from zeroes
 * and the tabs. */
#pragma once

#include "frontend/window/shell/tabs.h"

typedef struct {
    Tabs *tabs;
    bool is_window_done;

    /* Private. Tabs are known by their sessions, since one may close by itself meanwhile. */
    bool is_quitting, discards_all;
    const Session *only;  /* the one tab to close, or NULL */
    const Session *asked; /* the one that the last question was about */
    bool awaits_save;
    RequestId stopped; /* the export there that the player has agreed to stop */
} Closing;

/* Each takes the place of what was under way. */
void closing_close(Closing *closing, const Tab *tab);
void closing_quit(Closing *closing);
void closing_cancel(Closing *closing);

/* Goes as far as it can without waiting. Due after all news, and not from within a dialog. */
void closing_go_on(Closing *closing);

/* Whether it is waiting for a game rather than for the player. */
bool closing_is_waiting(const Closing *closing);
