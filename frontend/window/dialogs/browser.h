/* The file browser. */
#pragma once

#include "frontend/window/common/services.h"

/* What a file is wanted for. */
typedef struct {
    const char *title, *action, *note;
    bool (*is_listed)(const char *name); /* called on another thread */
    void (*take)(void *client, const char *path);

    /* Only for a file to write: a name that is not one of these gets the extension that was
     * offered. */
    bool (*is_writable)(const char *name);
    bool wants_folder; /* and not a file */
} FilePurpose;

typedef struct {
    const char *near;  /* a file in the folder to start in, or "" for the current one */
    const char *offer; /* the name that is typed at first */
    Rule *rule;        /* optional: in a preview, it stands in for one that is missing */
} BrowserStart;

/* Returns the dialog, or NULL. */
Dialog *browser_open(Services *services, const FilePurpose *purpose, void *client,
                     BrowserStart start);
