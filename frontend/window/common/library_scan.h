/* Reading the pattern library, off the window's thread. */
#pragma once

#include "core/pattern/pattern_library.h"
#include "frontend/window/common/services.h"

/* `take` gets the library to keep, unless the background has forgotten the client by then. */
void library_scan_start(Services *services, void (*take)(void *client, PatternLibrary library),
                        void *client);
