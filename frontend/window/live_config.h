/* life.ini while the window is open. */
#pragma once

#include "frontend/window/app.h"

/* If the file has been saved, applies the keys that changed. True if it did anything. */
bool live_config_check(App *app);

/* Opens the file in the user's editor, after writing the defaults if there is none. */
void live_config_edit(App *app);
