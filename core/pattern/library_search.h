/* Searching and filtering the pattern library. */
#pragma once

#include "core/pattern/pattern_library.h"

enum { ANY = -1 };

typedef struct {
    const char *words;
    const char *rule; /* as in a Summary, or "" for any */
    int folder, kind; /* or ANY */
} LibraryQuery;

/* Gives the indexes of the items that match, the best first, and returns how many they are.
 * `matches` has room for all of the library's. */
int library_search(const PatternLibrary *library, LibraryQuery query, int *matches);

typedef struct {
    const char *rule;
    int count;
} RuleTally;

/* The rules of some items, the commonest first, and how many rules that is. `tallies` has room for
 * one an item. */
int library_tally_rules(const PatternLibrary *library, const int *matches, int count,
                        RuleTally *tallies);
