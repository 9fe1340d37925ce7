/* The file browser. */
#pragma once

#include "core/runtime/background.h"
#include "frontend/ui/dialog.h"

/* What a file is wanted for. */
typedef struct {
    const char *title, *action, *note;
    bool (*is_listed)(const char *name); /* called on another thread */
    void (*take)(void *client, const char *path);

    /* Only for a file to write: a name that is not one of these gets the extension that was
     * offered. */
    bool (*is_writable)(const char *name);
} FilePurpose;

/* It starts in the folder of the file `near`, or if that is "" in the current one, with the name
 * `offer` typed. Returns the dialog, or NULL. */
Dialog *browser_open(Dialogs *dialogs, Background *background, const FilePurpose *purpose,
                     void *client, const char *near, const char *offer);
