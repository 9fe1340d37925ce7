/* life.ini while the window is open. A key that changes is applied to the current tab. */
#pragma once

#include "core/os/watch.h"
#include "frontend/ui/screen.h"
#include "frontend/window/shell/tabs.h"

typedef struct {
    Tabs *tabs;
    Screen *screen;
    Watch watch; /* the background thread's, once the window is open */
} LiveConfig;

LiveConfig live_config_make(Tabs *tabs, Screen *screen);

/* Has the file looked at. Due a few times a second. */
void live_config_check(LiveConfig *config);

/* Opens the file in the user's editor, after writing the defaults if there is none. */
void live_config_edit(LiveConfig *config);
