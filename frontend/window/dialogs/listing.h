/* What the file browser finds at a path. Making one reads the disk. */
#pragma once

#include "core/os/file.h"

typedef struct {
    char name[256];
    bool is_folder;
    int64_t size;
} ListingEntry;

/* Folders first, and then by name. The caller frees the entries. */
typedef struct {
    Path folder;
    ListingEntry *entries;
    size_t count, capacity;
} Listing;

/* With a NULL `is_listed`, it has every file, hidden ones too. */
bool listing_read(Listing *listing, const char *folder, bool (*is_listed)(const char *name),
                  Error *error);
