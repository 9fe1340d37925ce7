/* Rules that come, change and go while the window is open, and writing one's own. Start from zeroes
 * and the tabs. */
#pragma once

#include "frontend/window/shell/tabs.h"

typedef struct {
    Tabs *tabs;
    Catalog *catalog;       /* the runtime's, as of the last news */
    bool has_source;        /* the current tab's rule has its C file beside its module */
    BuildReport last_build; /* without a source if there has been none */

    /* Private. */
    uint64_t catalog_serial, source_asked;
    Path to_play;          /* the source whose next good build is to be played, or "" */
    const Session *player; /* and where */
} Authoring;

void authoring_free(Authoring *authoring);

/* Passes on what the watcher has found. */
void authoring_collect_news(Authoring *authoring);

/* Asks for a name, writes the template unless a source of that name exists, opens it, and plays
 * each build. */
void authoring_new_rule(Authoring *authoring);

/* The same for the current tab's rule, if it has a source. */
void authoring_edit_rule(Authoring *authoring);
