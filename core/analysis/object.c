#include "core/analysis/object.h"

#include <stdlib.h>

void object_free(Object *object)
{
    for (int64_t i = 0; object->phases && i < object->period; i++)
        cells_free(&object->phases[i]);
    free(object->phases);
    *object = (Object){0};
}

bool object_copy(Object *copy, const Object *object, Error *error)
{
    *copy = *object;
    copy->phases = calloc((size_t)object->period, sizeof *copy->phases);
    bool is_copied = copy->phases || fail_memory(error);
    for (int64_t i = 0; is_copied && i < object->period; i++)
        is_copied = cells_copy(&copy->phases[i], &object->phases[i], error);
    return is_copied;
}

size_t object_cell_count(const Object *object)
{
    size_t count = 0;
    for (int64_t i = 0; i < object->period; i++)
        count += object->phases[i].count;
    return count;
}

Area object_bounds(const Object *object)
{
    Area bounds = AREA_EMPTY;
    for (int64_t i = 0; i < object->period; i++)
        bounds = area_union(bounds, cells_bounds(&object->phases[i]));
    return bounds;
}

bool object_keeps_pace(const Object *object, const Object *other)
{
    return object->dx * other->period == other->dx * object->period &&
           object->dy * other->period == other->dy * object->period;
}

bool object_is_still(const Object *object)
{
    int64_t same = 1;
    while (same < object->period &&
           cells_digest(&object->phases[same], 0, 0) == cells_digest(object->phases, 0, 0))
        same++;
    return same == object->period && !object_moves(object);
}

Stance object_after(const Object *object, int64_t generations)
{
    int64_t phase = modulo(generations, object->period);
    int64_t turns = (generations - phase) / object->period;
    return (Stance){&object->phases[phase], turns * object->dx, turns * object->dy};
}

Area object_area(const Object *object, int64_t generations)
{
    Stance it = object_after(object, generations);
    return object_moves(object) ? area_move(cells_bounds(it.cells), it.dx, it.dy)
                                : object_bounds(object);
}
