#include "core/analysis/labels.h"

#include "core/analysis/recogniser.h"
#include "core/base/array.h"
#include "core/base/str.h"

#include <stdlib.h>

enum { LONGEST_PERIOD = 64 };

typedef struct {
    Labels *labels;
    Recogniser recogniser;
    const ObjectNames *names;
    Area inside;
} Labelling;

static bool add_label(const Labelling *labelling, Area area, const char *name, Phrase habit)
{
    Labels *labels = labelling->labels;
    if (!area_equal(area_intersect(area, labelling->inside), area))
        return true;
    if (!ARRAY_RESERVE(labels->items, labels->capacity, labels->count + 1))
        return false;
    Label *label = &labels->items[labels->count++];
    *label = (Label){area, .habit = habit};
    str_copy(label->name, sizeof label->name, name);
    return true;
}

/* A shape's census is a little ahead of the cells that it was studied from. */
static bool label_objects(const Labelling *labelling, const Cluster *cluster, const Census *census)
{
    int64_t phase =
        modulo(labelling->recogniser.generation, labelling->recogniser.spec.rule->traits.period);
    for (size_t i = 0; i < census->objects.count; i++) {
        const Object *object = &census->objects.items[i];
        const char *name = object_names_find(labelling->names, census->codes[i]);
        Area area = object_area(object, phase - census->objects.generation);
        if (!add_label(labelling, area_move(area, cluster->x, cluster->y),
                       name ? name : words_for_object(object).text,
                       name ? words_for_habit(object) : (Phrase){""}))
            return false;
    }
    return true;
}

/* A few that do not last are famous all the same. */
static bool label_restless(const Labelling *labelling, size_t index, Cells *scratch, Error *error)
{
    const Cluster *cluster = &labelling->recogniser.clusters.items[index];
    if (!clusters_extract(&labelling->recogniser.clusters, index, scratch, error))
        return false;
    const char *name = object_names_find(labelling->names,
                                         naming_of_shape(scratch, labelling->recogniser.spec).text);
    return !name || add_label(labelling, area_move(cells_bounds(scratch), cluster->x, cluster->y),
                              name, (Phrase){"what will it do?"});
}

static int compare_labels(const void *first, const void *second)
{
    Area a = ((const Label *)first)->area, b = ((const Label *)second)->area;
    uint64_t size = area_width(a) * area_height(a), other = area_width(b) * area_height(b);
    return size != other    ? (size < other) - (size > other)
           : a.top != b.top ? (a.top > b.top) - (a.top < b.top)
                            : (a.left > b.left) - (a.left < b.left);
}

bool labels_find(Labels *labels, const Cells *cells, Area known, WorldSpec spec, int64_t generation,
                 const ObjectNames *names, Task *task)
{
    const Traits *traits = &spec.rule->traits;
    if (!traits_allow_naming(traits))
        return true;
    int rim = 2 * traits->reach;
    Labelling it = {labels,
                    {.spec = spec},
                    names,
                    {known.left + rim, known.top + rim, known.right - rim, known.bottom - rim}};
    Cells scratch = {0};
    bool is_done = recogniser_look(&it.recogniser, cells, generation, LONGEST_PERIOD, true, task);
    for (size_t i = 0; is_done && i < it.recogniser.clusters.count; i++) {
        const Shape *shape = it.recogniser.shapes[i];
        is_done = (shape->whole.period
                       ? label_objects(&it, &it.recogniser.clusters.items[i], &shape->census)
                       : label_restless(&it, i, &scratch, &task->error)) ||
                  fail_memory(&task->error);
    }
    if (labels->count)
        qsort(labels->items, labels->count, sizeof *labels->items, compare_labels);
    cells_free(&scratch);
    recogniser_free(&it.recogniser);
    return is_done;
}
