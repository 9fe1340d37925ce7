/* Names for what can be told among some cells, whether or not the rest has settled. */
#pragma once

#include "core/analysis/words.h"
#include "core/pattern/object_names.h"

typedef struct {
    Area area; /* over a period, or now if it moves */
    char name[80];
    Phrase habit;
} Label;

/* Start from zeroes. The owner frees the items. */
typedef struct {
    Label *items; /* the largest first */
    size_t count, capacity;
} Labels;

/* Only the cells within `known` are at hand, so what comes close to its rim is left out. */
bool labels_find(Labels *labels, const Cells *cells, Area known, WorldSpec spec, int64_t generation,
                 const ObjectNames *names, Task *task);
