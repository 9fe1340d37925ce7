/* The rules on offer: what the rules folders held when they were scanned.
 * A catalog never changes, so any thread may use it; to see new files, scan again. */
#pragma once

#include "core/base/task.h"
#include "core/rule/catalog/entries.h"
#include "core/rule/rule.h"

typedef struct Catalog Catalog;

typedef enum {
    SCAN_FULLY,
    SCAN_QUICKLY, /* leaves out the modules that would first have to be tried */
} ScanDepth;

/* A faulty module is a problem to report, not a failure. */
Catalog *catalog_scan(const RulePath *path, ScanDepth depth, Task *task);

/* A full scan that keeps the modules whose files have not changed. */
Catalog *catalog_rescan(const Catalog *old, Task *task);

Catalog *catalog_retain(Catalog *catalog);
void catalog_release(Catalog *catalog);

/* As in RuleFiles, but 0 after a scan that left something out. */
uint64_t catalog_fingerprint(const Catalog *catalog);
const RulePath *catalog_path(const Catalog *catalog);

/* In the order of the menu, and of the search. Both give NULL past the end. */
const CatalogEntry *catalog_entry(const Catalog *catalog, int index);
const Candidate *catalog_candidate(const Catalog *catalog, int index);

/* Warns of each module that is faulty or has a namesake before it, except those that `old`, if not
 * NULL, had too. */
void catalog_warn(const Catalog *catalog, const Catalog *old, Task *task);

/* Whether a module did not load, or its rule is remembered to have failed its check. */
bool catalog_fault(const Candidate *file, Error *fault);

/* The rule with this name or notation, for the caller to release. A user's rule is checked first.
 * Parameters may follow in brackets, and a random rule draws a seed unless they give one.
 * Fails with ERROR_NO_RULE if no module can make anything of the name. */
Rule *catalog_open(const Catalog *catalog, const char *name, Task *task);

/* The name that the rule would have if it were opened: "Life" for "23/3". This is quick, for it
 * asks only the bundled families that read no files. Any other name stays as it is. */
void catalog_spell(const Catalog *catalog, const char *name, char *spelling, size_t size);

/* As catalog_open, for a pattern in `folder`, if that is not NULL: a rule file there comes after
 * the modules and before the files in the rules folders, and is kept as the rule's own text. */
Rule *catalog_open_beside(const Catalog *catalog, const char *name, const char *folder, Task *task);

/* The rule that a pattern has brought along, whatever else has its name. It keeps its own text. */
Rule *catalog_open_source(const Catalog *catalog, const RuleSource *source, Task *task);

/* What has become of a rule from an earlier catalog, even if its module has renamed it. It keeps
 * its seed, and the values that were set. */
Rule *catalog_reopen(const Catalog *catalog, const Rule *old, Task *task);
