/* Takes a pattern apart into objects that would each evolve the same alone. */
#pragma once

#include "core/analysis/object.h"

typedef struct {
    Object *items;
    size_t count;
    int64_t generation; /* at which each is in its first phase */
    int reach;          /* of their rule */
} Objects;

/* Watches a copy of the world for so many generations. If some part does not come back in that
 * time, it succeeds with no objects. */
bool separate_objects(World *world, int generations, Objects *objects, Task *task);

/* On the plane: whether no two will ever come close enough to disturb each other, as far as
 * `generations` of watching them can tell. */
bool objects_stay_apart(const Objects *objects, int generations);
void objects_free(Objects *objects);
