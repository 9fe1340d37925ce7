#include "core/analysis/census.h"

#include "core/base/str.h"

#include <stdlib.h>

/* The place of the row for a code, or else the number of rows. */
static size_t find_row(const Census *census, const char *apgcode)
{
    size_t row = 0;
    while (row < census->count && strcmp(census->rows[row].apgcode, apgcode) != 0)
        row++;
    return row;
}

static bool count_object(Census *census, size_t index, WorldSpec spec, Task *task)
{
    char code[APGCODE_SIZE];
    const Object *object = &census->objects.items[index];
    if (!task_poll(task, PROGRESS_UNKNOWN) ||
        !naming_of_object(object, spec, census->objects.generation, code, task))
        return false;
    CensusRow *row = &census->rows[find_row(census, code)];
    if (!row->apgcode) {
        *row = (CensusRow){str_duplicate(code), .example = object};
        if (!row->apgcode)
            return fail_memory(&task->error);
        census->count++;
    }
    row->count++;
    census->codes[index] = row->apgcode;
    return true;
}

static int compare_rows(const void *first, const void *second)
{
    const CensusRow *a = first, *b = second;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : strcmp(a->apgcode, b->apgcode);
}

bool census_take(Census *census, Objects *objects, WorldSpec spec, Task *task)
{
    size_t count = objects->count;
    *census = (Census){*objects, calloc(count + 1, sizeof *census->codes),
                       calloc(count + 1, sizeof *census->rows), 0};
    *objects = (Objects){0};
    if (!census->codes || !census->rows)
        return fail_memory(&task->error);
    for (size_t i = 0; i < count; i++)
        if (!count_object(census, i, spec, task))
            return false;
    qsort(census->rows, census->count, sizeof *census->rows, compare_rows);
    return true;
}

bool census_measure(Census *census, WorldSpec spec, Task *task)
{
    for (size_t i = 0; i < census->count; i++)
        if (!measures_of_object(&census->rows[i].measures, census->rows[i].example, spec, task))
            return false;
    return true;
}

bool census_subtract(Census *census, const Census *earlier)
{
    for (size_t i = 0; i < earlier->count; i++) {
        size_t row = find_row(census, earlier->rows[i].apgcode);
        if (row == census->count || census->rows[row].count < earlier->rows[i].count)
            return false;
        census->rows[row].count -= earlier->rows[i].count;
    }
    qsort(census->rows, census->count, sizeof *census->rows, compare_rows);
    while (census->count && !census->rows[census->count - 1].count)
        census->count--;
    return true;
}

void census_free(Census *census)
{
    for (CensusRow *row = census->rows; row && row->apgcode; row++) {
        free(row->apgcode);
        measures_free(&row->measures);
    }
    free(census->rows);
    free(census->codes);
    objects_free(&census->objects);
    *census = (Census){0};
}
