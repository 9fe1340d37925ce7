/* The pattern library. */
#pragma once

#include "core/pattern/pattern_library.h"
#include "frontend/window/common/services.h"

/* Floats a pattern over the board, or opens it with its own rule and grid. */
typedef void UsePattern(void *client, const LibraryItem *item, bool opens_whole);

/* `rule`, which may be NULL, stands in for those that are missing. */
void library_dialog_open(Services *services, Rule *rule, UsePattern *use, void *client);
