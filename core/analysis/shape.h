/* What a cluster of cells does when it is alone on the plane. Start from zeroes. */
#pragma once

#include "core/analysis/census.h"
#include "core/analysis/envelope.h"

typedef struct {
    int64_t tried; /* the longest period that it has been given */
    Object whole;  /* which has no period if it did not come back in that time */
    Envelope envelope;
    Census census; /* its separate objects */
    void **tags;   /* one for each row of that, for its user; NULL at first */
} Shape;

/* In place of what it was. */
bool shape_study(Shape *shape, const Cells *cells, WorldSpec spec, int64_t generation,
                 int64_t longest_period, Task *task);
void shape_free(Shape *shape);
