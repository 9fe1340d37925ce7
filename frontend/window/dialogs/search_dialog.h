/* Ctrl+K: everything in the menus and the pattern library, by name. */
#pragma once

#include "core/pattern/pattern_library.h"
#include "frontend/ui/menu.h"
#include "frontend/window/common/services.h"

/* The menus are read afresh in each pass, and their items are chosen for the same client. */
typedef struct {
    const Menus *menus;
    void (*use_pattern)(void *client, const LibraryItem *item);
    void *client;
} SearchScope;

void search_dialog_open(Services *services, SearchScope scope, const char *query);
