/* The pattern library: the files in the folders beside the modules, and in the user's own. */
#pragma once

#include "rule.h"

/* As the start of its file has it. */
typedef struct {
    char *path;
    char name[80], sentence[240], rule[80];
    char apgcode[64]; /* from a comment that holds only that */
    int64_t size;
    bool is_own;
} ShelfItem;

/* The user's first, then Life's, and then folder by folder. */
typedef struct {
    ShelfItem *items;
    size_t count, capacity;
} Shelf;

/* Where the user's own patterns go, or "". */
Path shelf_own_folder(void);

/* What cannot be read is left out. */
void shelf_scan(Shelf *shelf, const RulePath *path);
void shelf_free(Shelf *shelf);

/* Whether it is for this rule. Life's patterns are taken to suit any rule with species. */
bool shelf_suits(const ShelfItem *item, const Rule *rule);

/* The name of an object under a rule, or NULL. */
const char *shelf_name_of(const Shelf *shelf, const char *apgcode, const Rule *rule);
