/* What the library is narrowed down to, and the row of controls for that. */
#pragma once

#include "core/pattern/library_search.h"
#include "frontend/ui/dialog.h"

typedef struct {
    Field words;
    char rule[sizeof((Summary *)0)->rule]; /* or "" */
    int folder, kind;                      /* or ANY */
    bool has_changed;                      /* for the owner to clear */
} LibraryFilters;

LibraryQuery library_filters_query(const LibraryFilters *filters);
void library_filters_show(LibraryFilters *filters, Dialogs *dialogs, Rect rect,
                          const PatternLibrary *library);
