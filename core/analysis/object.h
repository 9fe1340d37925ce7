/* A pattern that comes back: a still life, an oscillator or a spaceship. Start from zeroes. */
#pragma once

#include "core/analysis/cells.h"

typedef struct {
    Cells *phases; /* one for each generation of the period */
    int64_t period, dx, dy;
} Object;

void object_free(Object *object);

static inline bool object_moves(const Object *object)
{
    return object->dx || object->dy;
}
