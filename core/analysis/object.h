/* A pattern that comes back: a still life, an oscillator or a spaceship. Start from zeroes. */
#pragma once

#include "core/analysis/cells.h"

enum { APGCODE_SIZE = 1024 };

typedef struct {
    Cells *phases; /* one for each generation of the period */
    int64_t period, dx, dy;
} Object;

void object_free(Object *object);

static inline bool object_moves(const Object *object)
{
    return object->dx || object->dy;
}

/* Keeps the first in order among the apgcodes of phases. Start from zeroes. */
typedef struct {
    char cells[APGCODE_SIZE - 32];
    size_t population;
} Naming;

/* Species are left out. Other states make a layer for each bit, with '_' between. */
void naming_add_phase(Naming *naming, const Cells *phase, const Rule *rule);

/* An object that is too large gets Catagolue's "ov_" and only its kind. */
void naming_finish(const Naming *naming, const Object *object, char code[APGCODE_SIZE]);
