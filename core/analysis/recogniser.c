#include "core/analysis/recogniser.h"

#include "core/base/array.h"

#include <stdlib.h>

/* When it holds more than this, it forgets all. The common shapes are soon learnt again. */
enum { MAX_SHAPES = 4096, MAX_CELLS_HELD = 1 << 17 };

static void forget(Recogniser *recogniser)
{
    for (size_t i = 0; i < recogniser->keys.count; i++) {
        shape_free(recogniser->memory[i]);
        free(recogniser->memory[i]);
    }
    interner_free(&recogniser->keys);
    recogniser->cells_held = 0;
}

static Shape *add_shape(Recogniser *recogniser, Key key)
{
    size_t count = recogniser->keys.count;
    Shape *shape = calloc(1, sizeof *shape);
    if (shape && ARRAY_RESERVE(recogniser->memory, recogniser->memory_capacity, count + 1) &&
        interner_add(&recogniser->keys, key) != INTERNER_NONE)
        return recogniser->memory[count] = shape;
    free(shape);
    return NULL;
}

static bool recognise(Recogniser *recogniser, size_t index, Task *task)
{
    const Cluster *cluster = &recogniser->clusters.items[index];
    int64_t phase = modulo(recogniser->generation, recogniser->spec.rule->traits.period);
    Key key = {{(uint32_t)cluster->digest, (uint32_t)(cluster->digest >> 32), cluster->count,
                (uint32_t)phase}};
    int64_t number = interner_find(&recogniser->keys, key);
    Shape *shape = number == INTERNER_NONE ? NULL : recogniser->memory[number];
    bool is_known = shape && (shape->whole.period || shape->tried >= recogniser->longest_period);
    recogniser->shapes[index] = is_known ? shape : NULL;
    if (is_known || !recogniser->may_study)
        return true;
    if (!shape && !(shape = add_shape(recogniser, key)))
        return fail_memory(&task->error);
    if (!clusters_extract(&recogniser->clusters, index, &recogniser->scratch, &task->error) ||
        !shape_study(shape, &recogniser->scratch, recogniser->spec, phase,
                     recogniser->longest_period, task))
        return false;
    recogniser->cells_held += object_cell_count(&shape->whole);
    recogniser->shapes[index] = shape;
    return true;
}

static bool recognise_all(Recogniser *recogniser, Task *task)
{
    Clusters *clusters = &recogniser->clusters;
    recogniser->strangers = recogniser->restless = 0;
    if (!ARRAY_RESERVE(recogniser->shapes, recogniser->shape_capacity, clusters->count))
        return fail_memory(&task->error);
    for (size_t i = 0; i < clusters->count; i++) {
        if (!recognise(recogniser, i, task))
            return false;
        const Shape *shape = recogniser->shapes[i];
        clusters->items[i].is_marked = shape && !shape->whole.period;
        recogniser->strangers += !shape;
        recogniser->restless += clusters->items[i].is_marked;
    }
    return true;
}

bool recogniser_look_again(Recogniser *recogniser, Task *task)
{
    clusters_regroup(&recogniser->clusters);
    return recognise_all(recogniser, task);
}

bool recogniser_look(Recogniser *recogniser, const Cells *cells, int64_t generation,
                     int64_t longest_period, bool may_study, Task *task)
{
    const Traits *traits = &recogniser->spec.rule->traits;
    if (recogniser->keys.count > MAX_SHAPES || recogniser->cells_held > MAX_CELLS_HELD)
        forget(recogniser);
    recogniser->generation = generation;
    recogniser->longest_period = longest_period;
    recogniser->may_study = may_study;
    bool is_fine = clusters_find(&recogniser->clusters, cells, 2 * traits->reach,
                                 traits->place_period, &task->error) &&
                   recognise_all(recogniser, task);
    for (int times = 4; is_fine && recogniser->restless > 1 && times <= 8; times *= 2) {
        clusters_widen(&recogniser->clusters, times * traits->reach, 2);
        is_fine = recogniser_look_again(recogniser, task);
    }
    return is_fine;
}

void recogniser_free(Recogniser *recogniser)
{
    forget(recogniser);
    clusters_free(&recogniser->clusters);
    cells_free(&recogniser->scratch);
    free(recogniser->memory);
    free(recogniser->shapes);
}
