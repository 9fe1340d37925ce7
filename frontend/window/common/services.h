/* What the process has one of, and every tab may use. */
#pragma once

#include "core/runtime/background.h"
#include "core/runtime/watcher.h"
#include "frontend/launch/launch.h"
#include "frontend/ui/dialog.h"
#include "frontend/window/common/messages.h"
#include "frontend/window/common/recent.h"

typedef struct {
    Launch launch; /* the flags, the settings and the runtime */
    Watcher *watcher;
    Background *background;
    Clipboard *clipboard;
    int copies_awaited; /* that games have yet to deliver to it */

    Ui ui;
    Dialogs dialogs;
    Messages messages;
    Recent recent;
} Services;

/* Due once there is a window. services_stop follows even a failure. */
bool services_start(Services *services, Task *task);

/* After the last game has been freed, and before the window is closed. */
void services_stop(Services *services);

/* Opens a file that takes effect when it is saved, and says so. */
void services_edit_file(Services *services, const char *path);

/* Puts a text on the clipboard, and says that it has copied `what`. */
void services_copy(Services *services, const char *text, const char *what);
