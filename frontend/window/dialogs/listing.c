#include "frontend/window/dialogs/listing.h"

#include "core/base/array.h"
#include "core/base/str.h"

#include <stdlib.h>

typedef struct {
    Listing *listing;
    bool (*is_listed)(const char *name);
} Reading;

static void add_entry(void *context, const char *name)
{
    const Reading *reading = context;
    Listing *listing = reading->listing;
    if (name[0] == '.' && reading->is_listed)
        return;
    FileInfo info = file_info(path_join(listing->folder.text, name).text);
    if (!info.exists || !(info.is_folder || !reading->is_listed || reading->is_listed(name)) ||
        !ARRAY_RESERVE(listing->entries, listing->capacity, listing->count + 1))
        return;
    ListingEntry *entry = &listing->entries[listing->count++];
    *entry = (ListingEntry){.is_folder = info.is_folder, .size = info.size};
    str_copy(entry->name, sizeof entry->name, name);
}

static int compare_entries(const void *first, const void *second)
{
    const ListingEntry *a = first, *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : str_compare_nocase(a->name, b->name);
}

bool listing_read(Listing *listing, const char *folder, bool (*is_listed)(const char *name),
                  Error *error)
{
    *listing = (Listing){.folder = file_absolute(folder)};
    bool is_read =
        folder_list(listing->folder.text, add_entry, &(Reading){listing, is_listed}, error);
    if (listing->count)
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare_entries);
    return is_read;
}
