/* Rules that come, change and go while the window is open, and writing one's own. Start from zeroes
 * and the tabs. */
#pragma once

#include "frontend/window/panels/rule_page.h"
#include "frontend/window/shell/tabs.h"

typedef struct {
    Tabs *tabs;
    Catalog *catalog;       /* the runtime's, as of the last news */
    CSource source;         /* of the current tab's rule */
    BuildReport last_build; /* without a source if there has been none */

    /* Private. */
    uint64_t catalog_serial, source_asked;
    Path source_path;
    Path to_play; /* the source whose next good build is to be played, or "" */
    const Session *to_play_in;
    bool to_play_is_copy;
    Path original; /* the module of whose source a copy is being asked for */
    char original_name[RULE_NAME_SIZE];
} Authoring;

void authoring_free(Authoring *authoring);

/* Passes on what the watcher has found. */
void authoring_collect_news(Authoring *authoring);

/* Asks for a name and a kind, writes the template unless a source of that name exists, opens it,
 * and plays each build. */
void authoring_new_rule(Authoring *authoring);

/* The same for the current tab's rule, if it has a source. */
void authoring_edit_rule(Authoring *authoring);

/* The same for a copy of the source of a module, whose rule has this name. */
void authoring_copy_rule(Authoring *authoring, const char *module, const char *name);
