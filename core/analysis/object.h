/* A pattern that comes back: a still life, an oscillator or a spaceship. Start from zeroes. */
#pragma once

#include "core/analysis/cells.h"

typedef struct {
    Cells *phases; /* one for each generation of the period */
    int64_t period, dx, dy;
} Object;

void object_free(Object *object);

/* Free the copy even after a failure. */
bool object_copy(Object *copy, const Object *object, Error *error);

/* In all its phases together. */
size_t object_cell_count(const Object *object);
Area object_bounds(const Object *object);

static inline bool object_moves(const Object *object)
{
    return object->dx || object->dy;
}

bool object_keeps_pace(const Object *object, const Object *other);

/* Whether it is the same in every generation. A rule with a period shows even that in phases. */
bool object_is_still(const Object *object);

/* A phase, and how far from where it is stored. */
typedef struct {
    const Cells *cells;
    int64_t dx, dy;
} Stance;

/* So many generations after its first phase, or before it if it had always been there. */
Stance object_after(const Object *object, int64_t generations);

/* Where it is by then. For one that stays put, that is all that it ever covers. */
Area object_area(const Object *object, int64_t generations);
