/* The file browser. */
#pragma once

#include "frontend/window/app.h"

/* What a file is wanted for. */
typedef struct {
    const char *title, *action, *note;
    bool (*is_listed)(const char *name);
    void (*take)(App *app, const char *path);

    /* Only for a file to write: a name that is not one of these gets the extension that was
     * offered. */
    bool (*is_writable)(const char *name);
} Purpose;

/* `offer` is the name to start with. */
void browser_open(App *app, const Purpose *purpose, const char *offer);
