/* The pattern library. */
#pragma once

#include "frontend/window/common/services.h"
#include "frontend/window/dialogs/library_filters.h"

/* Where the player left off, for the next time. Start from zeroes. It must outlast the dialog. */
typedef struct {
    bool is_known;
    LibraryFilters filters;
    Path folder, pattern; /* that were chosen, or "" */
} LibraryPlace;

/* Floats a pattern over the board, or opens it with its own rule and grid. */
typedef void UsePattern(void *client, const LibraryItem *item, bool opens_whole);

/* `rule`, which may be NULL, stands in for those that are missing. */
void library_dialog_open(Services *services, LibraryPlace *place, Rule *rule, UsePattern *use,
                         void *client);
