/* Objects, sorted into kinds by their apgcodes. Start from zeroes. */
#pragma once

#include "core/analysis/measures.h"
#include "core/analysis/naming.h"
#include "core/analysis/separate.h"

typedef struct {
    char *apgcode;
    int64_t count;
    const Object *example;
    Measures measures; /* of that, once they are taken */
} CensusRow;

typedef struct {
    Objects objects;
    const char **codes; /* of each object; the rows own them */
    CensusRow *rows;    /* the most common first */
    size_t count;
} Census;

/* Takes the objects over, even on failure. */
bool census_take(Census *census, Objects *objects, WorldSpec spec, Task *task);
bool census_measure(Census *census, WorldSpec spec, Task *task);

/* Leaves in its rows what it has more of than an earlier one. False if it has fewer of any. */
bool census_subtract(Census *census, const Census *earlier);

void census_free(Census *census);
