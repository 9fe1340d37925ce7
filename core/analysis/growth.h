/* What a pattern that grows steadily is: a gun, a rake or a puffer. Start from zeroes. */
#pragma once

#include "core/analysis/census.h"

typedef enum { GROWS_SOMEHOW, GROWS_AS_GUN, GROWS_AS_RAKE, GROWS_AS_PUFFER } GrowthKind;

typedef struct {
    int64_t gain, rhythm; /* the population gains so many cells in so many generations; or 0 */

    /* Unless it grows somehow: its engine, and what that makes in one period. */
    GrowthKind kind;
    int64_t period, dx, dy;
    Census emits;
} Growth;

/* `populations` are those of `start` and of the generations after it. */
bool growth_find(Growth *growth, World *start, const uint32_t *populations, int64_t count,
                 Task *task);
