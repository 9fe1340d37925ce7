/* What scanning for modules (catalog.c) and opening a rule by name (lookup.c) share. */
#pragma once

#include "catalog.h"

/* A file in a rules folder that should be a module. */
typedef struct {
    Path path;
    FileInfo info;
    int folder;
    Module *module; /* NULL if it is faulty */
    Error problem;
} Candidate;

typedef struct {
    Candidate *items;
    size_t count, capacity;
} Candidates;

struct Catalog {
    atomic_int references;
    RulePath path;
    Candidates files;
    CatalogEntry *entries;
    size_t entry_count, entry_capacity;
};

static inline bool catalog_is_bundled(const Catalog *catalog, const Candidate *file)
{
    return file->folder == catalog->path.count - 1;
}
