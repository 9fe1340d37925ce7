/* All that a search has found in its first so many soups. Start from zeroes, but for the budget. */
#pragma once

#include "core/analysis/census.h"
#include "core/base/interner.h"

enum { HAUL_SAMPLES = 10 };

/* The first soups of some sort, in order. */
typedef struct {
    int64_t soups[HAUL_SAMPLES];
    int count;
} Samples;

/* A kind of object. Its code and its example, which is from the first of its soups, last as
 * long as the haul. */
typedef struct {
    const char *apgcode;
    const Object *example;
    int64_t phase; /* a generation in which the example can be in its first phase */
    int64_t count;
    Samples samples;
} Find;

typedef struct {
    int64_t soup, generation;
} Lifespan;

typedef struct {
    int64_t soups, unsettled;
    Samples first_unsettled;
    Lifespan longest[HAUL_SAMPLES]; /* of two that are equal, the earlier soup first */
    int longest_count;
} Totals;

typedef struct {
    Budget *budget;
    Totals totals;
    Interner keys;
    struct Entry **entries;
    size_t capacity, bytes;
} Haul;

/* What one soup has left. Start from zeroes; the owner frees `catches`. */
typedef struct {
    bool is_settled;
    int64_t generation; /* when; or 0, if that is too soon to matter */
    struct Catch {
        Find *find;
        int64_t count;
    } * catches;
    size_t count, capacity;
} Yield;

/* The find of a row's kind, which is added if it is new. NULL on failure. */
Find *haul_enter(Haul *haul, const CensusRow *row, int64_t soup, int64_t phase, Error *error);

/* Adds the yield of the next soup. */
void haul_add(Haul *haul, const Yield *yield);

/* A soup must take longer than this to join the longest-lived. */
int64_t haul_bar(const Haul *haul);

void haul_free(Haul *haul);

/* A copy of the figures. The owner frees `finds`. */
typedef struct {
    Totals totals;
    Find *finds; /* the rarest first */
    size_t count;
} Report;

/* In place of what it held, and unsorted, so that a lock can be let go of before haul_sort. */
bool haul_report(const Haul *haul, Report *report, Error *error);
void haul_sort(Report *report);
