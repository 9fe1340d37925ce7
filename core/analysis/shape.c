#include "core/analysis/shape.h"

#include "core/base/array.h"

#include <stdlib.h>

/* What grows to so many times its cells, and so many more, is taken not to come back. */
enum { MOST_GROWTH = 8, MOST_GAIN = 256 };

/* Adds phases until the first one comes again. */
static bool play(Shape *shape, const Cells *first, World *world, bool *has_returned, Task *task)
{
    Object *whole = &shape->whole;
    size_t capacity = 0;
    Cells now = {0};
    bool is_fine = cells_copy(&now, first, &task->error);
    while (is_fine && !*has_returned && whole->period < shape->tried && now.count &&
           now.count <= MOST_GROWTH * first->count + MOST_GAIN) {
        if (!ARRAY_RESERVE(whole->phases, capacity, (size_t)whole->period + 1)) {
            is_fine = fail_memory(&task->error);
            break;
        }
        whole->phases[whole->period++] = now;
        now = (Cells){0};
        is_fine = task_poll(task, PROGRESS_UNKNOWN) && world_advance(world, 1, task) &&
                  cells_of_world(&now, world, &task->error);
        *has_returned = is_fine && cells_come_back(first, &now, world_spec(world), whole->period,
                                                   &whole->dx, &whole->dy);
    }
    cells_free(&now);
    return is_fine;
}

static bool take_apart(Shape *shape, World *world, Task *task)
{
    WorldSpec spec = world_spec(world);
    Objects objects;
    int period = (int)shape->whole.period;
    bool is_still = period == 1 && !object_moves(&shape->whole);
    shape->envelope = envelope_of(&shape->whole, spec.rule->traits.reach);
    if (!separate_objects(world, is_still ? 3 : 4 + 4 * period, &objects, task) ||
        !census_take(&shape->census, &objects, spec, task))
        return false;
    shape->tags = calloc(shape->census.count + 1, sizeof *shape->tags);
    return shape->tags || fail_memory(&task->error);
}

bool shape_study(Shape *shape, const Cells *cells, WorldSpec spec, int64_t generation,
                 int64_t longest_period, Task *task)
{
    shape_free(shape);
    shape->tried = longest_period;
    World *start = cells_to_world(cells, (WorldSpec){spec.resources, .rule = spec.rule}, generation,
                                  &task->error);
    World *world = start ? world_copy(start, &task->error) : NULL;
    bool has_returned = false;
    bool is_done = world && play(shape, cells, world, &has_returned, task) &&
                   (!has_returned || take_apart(shape, start, task));
    if (!is_done || !objects_are_all(&shape->census.objects)) {
        shape_free(shape);
        shape->tried = is_done ? longest_period : 0;
    }
    world_free(world);
    world_free(start);
    return is_done;
}

void shape_free(Shape *shape)
{
    object_free(&shape->whole);
    census_free(&shape->census);
    free(shape->tags);
    *shape = (Shape){0};
}
