/* The rules on offer: what the modules in the rules folders held when they were scanned.
 * A catalog never changes, so any thread may use it; to see new files, scan again. */
#pragma once

#include "rule.h"

enum { MAX_RULE_FOLDERS = 16 };

/* Where to look, first match winning. The last folder is the bundled one. */
typedef struct {
    Path folders[MAX_RULE_FOLDERS];
    int count;
    Isa isa;
} RulePath;

/* `chosen` (optional), then LIFE_RULES_PATH, the user's folder and `bundled`. */
void rule_path_init(RulePath *path, const char *chosen, const char *bundled);

typedef struct {
    char name[RULE_NAME_SIZE];
    char note[RULE_NAME_SIZE]; /* "B3/S23", "4 species", or the file of a user's module */
    char family[64];           /* "" for a module's one rule */
    char description[512];
    const char *file;
    int states; /* 0 for a member of a family */
    bool is_bundled, has_species;
} CatalogEntry;

typedef struct Catalog Catalog;

/* A faulty module is a problem to report, not a failure: NULL means that there is no memory. */
Catalog *catalog_scan(const RulePath *path, Error *error);
Catalog *catalog_retain(Catalog *catalog);
void catalog_release(Catalog *catalog);

/* Whether a module has been added, replaced or removed since the scan. */
bool catalog_is_stale(const Catalog *catalog);
const RulePath *catalog_path(const Catalog *catalog);

/* In the order of the menu. Both give NULL past the end. */
const CatalogEntry *catalog_entry(const Catalog *catalog, int index);
const char *catalog_problem(const Catalog *catalog, int index);

/* The rule with this name or notation, for the caller to release. */
Rule *catalog_open(const Catalog *catalog, const char *name, Error *error);
