/* Takes a pattern apart into objects that would each evolve the same alone. */
#pragma once

#include "core/analysis/object.h"

typedef struct {
    Object *items;
    size_t count;
    Cells rest;         /* of the parts that were not seen to come back */
    int64_t generation; /* of those, and at which each object is in its first phase */
    int reach;          /* of their rule */
} Objects;

/* Watches a copy of the world for so many generations. An object must come back within the last
 * three quarters of them. */
bool separate_objects(World *world, int generations, Objects *objects, Task *task);

static inline bool objects_are_all(const Objects *objects)
{
    return objects->count && !objects->rest.count;
}

/* On the plane: whether no two will ever come close enough to disturb each other, as far as
 * `generations` of watching them can tell. */
bool objects_stay_apart(const Objects *objects, int generations);

/* What they would be at a generation if they had always been there, as by cells_digest. */
uint64_t objects_digest(const Objects *objects, int64_t generation, size_t *population);
void objects_free(Objects *objects);
