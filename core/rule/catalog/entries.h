/* What a catalog's modules put on offer, by name. */
#pragma once

#include "core/rule/load/module.h"
#include "core/rule/load/rule_path.h"

typedef struct {
    char name[RULE_NAME_SIZE];
    char note[RULE_NAME_SIZE]; /* "B3/S23", "4 species", or the file of a user's module */
    char family[64];           /* "" for a module's one rule, unless it is in the gallery */
    char description[512];
    const char *file; /* of its module */
    int states;       /* 0 for a member of a family */
    bool is_bundled, has_species;
} CatalogEntry;

/* A file in a rules folder that should be a module. */
typedef struct {
    Path path;
    FileInfo info;
    bool is_bundled;
    Module *module; /* NULL if it is faulty, or has yet to be tried */
    Error problem;  /* "" unless it is faulty */
} Candidate;

typedef struct {
    CatalogEntry *items;
    size_t count, capacity;
} Entries;

/* These return false if there is no memory. A name that is already taken is passed over. */
bool entries_add_module(Entries *entries, const Candidate *file);

/* The members that a family keeps in files of their own, if it does. */
bool entries_add_files(Entries *entries, const Candidate *file, const RuleFiles *files);

void entries_sort(Entries *entries);
