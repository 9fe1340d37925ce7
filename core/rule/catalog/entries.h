/* What a catalog's modules put on offer, by name. */
#pragma once

#include "core/rule/catalog/catalog.h"

typedef struct {
    CatalogEntry *items;
    size_t count, capacity;
} Entries;

/* These return false if there is no memory. A name that is already taken is passed over. */
bool entries_add_module(Entries *entries, const Candidate *file);

/* The members that a family keeps in files of their own, if it does. */
bool entries_add_files(Entries *entries, const Candidate *file, const RuleFiles *files);

void entries_sort(Entries *entries);
