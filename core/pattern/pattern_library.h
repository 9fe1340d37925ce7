/* The pattern library: the files in the folders beside the modules, and in the user's own. */
#pragma once

#include "core/rule/rule.h"

/* As the start of its file has it. */
typedef struct {
    char *path;
    char name[80], sentence[240], rule[80];
    char apgcode[64]; /* from a comment that holds only that */
    int64_t size;
    bool is_own;
} LibraryItem;

/* The user's first, then Life's, and then folder by folder. */
typedef struct {
    LibraryItem *items;
    size_t count, capacity;
} PatternLibrary;

/* Where the user's own patterns go, or "". */
Path pattern_library_own_folder(void);

/* What cannot be read is left out. */
void pattern_library_scan(PatternLibrary *library, const RulePath *path);
void pattern_library_free(PatternLibrary *library);

/* Whether it is for this rule. Life's patterns are taken to suit any rule with species. */
bool pattern_library_suits(const LibraryItem *item, const Rule *rule);

/* The name of an object under a rule, or NULL. */
const char *pattern_library_name_of(const PatternLibrary *library, const char *apgcode,
                                    const Rule *rule);
