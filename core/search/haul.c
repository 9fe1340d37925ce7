#include "core/search/haul.h"

#include "core/base/array.h"
#include "core/base/str.h"

#include <stdlib.h>

typedef struct Entry {
    Find find;
    Object example;
    char apgcode[];
} Entry;

static void free_entry(Entry *entry)
{
    if (entry)
        object_free(&entry->example);
    free(entry);
}

static Find *add_entry(Haul *haul, Key key, const CensusRow *row, int64_t phase, Error *error)
{
    size_t length = strlen(row->apgcode), count = haul->keys.count;
    size_t bytes = 2 * sizeof(Entry) + length + 2 * object_cell_count(row->example) * sizeof(Cell);
    if (!budget_claim_for(haul->budget, FOR_GROWTH, bytes, error))
        return NULL;
    haul->bytes += bytes;
    Entry *entry = calloc(1, sizeof *entry + length + 1);
    if (!entry || !object_copy(&entry->example, row->example, error) ||
        !ARRAY_RESERVE(haul->entries, haul->capacity, count + 1) ||
        interner_add(&haul->keys, key) == INTERNER_NONE) {
        free_entry(entry);
        error_set_memory(error);
        return NULL;
    }
    memcpy(entry->apgcode, row->apgcode, length);
    entry->find = (Find){entry->apgcode, &entry->example, .phase = phase};
    haul->entries[count] = entry;
    return &entry->find;
}

Find *haul_enter(Haul *haul, const CensusRow *row, int64_t phase, Error *error)
{
    uint64_t hash = str_hash(row->apgcode);
    for (Key key = {{(uint32_t)hash, (uint32_t)(hash >> 32)}};; key.part[2]++) {
        int64_t number = interner_find(&haul->keys, key);
        if (number == INTERNER_NONE)
            return add_entry(haul, key, row, phase, error);
        if (strcmp(haul->entries[number]->apgcode, row->apgcode) == 0)
            return &haul->entries[number]->find;
    }
}

static void add_sample(Samples *samples, int64_t soup)
{
    if (samples->count < HAUL_SAMPLES &&
        (!samples->count || samples->soups[samples->count - 1] != soup))
        samples->soups[samples->count++] = soup;
}

int64_t haul_bar(const Haul *haul)
{
    const Totals *totals = &haul->totals;
    return totals->longest_count < HAUL_SAMPLES ? -1 : totals->longest[HAUL_SAMPLES - 1].generation;
}

static void add_lifespan(Totals *totals, Lifespan lifespan)
{
    int place = MIN(totals->longest_count, HAUL_SAMPLES - 1);
    totals->longest_count = place + 1;
    for (; place && totals->longest[place - 1].generation < lifespan.generation; place--)
        totals->longest[place] = totals->longest[place - 1];
    totals->longest[place] = lifespan;
}

void haul_add(Haul *haul, const Yield *yield)
{
    Totals *totals = &haul->totals;
    int64_t soup = totals->soups++;
    if (!yield->is_settled) {
        totals->unsettled++;
        add_sample(&totals->first_unsettled, soup);
    } else if (yield->generation > haul_bar(haul)) {
        add_lifespan(totals, (Lifespan){soup, yield->generation});
    }
    for (size_t i = 0; i < yield->count; i++) {
        yield->catches[i].find->count += yield->catches[i].count;
        add_sample(&yield->catches[i].find->samples, soup);
    }
}

void haul_free(Haul *haul)
{
    for (size_t i = 0; i < haul->keys.count; i++)
        free_entry(haul->entries[i]);
    free(haul->entries);
    interner_free(&haul->keys);
    budget_return(haul->budget, haul->bytes);
}

bool haul_report(const Haul *haul, Report *report, Error *error)
{
    Find *finds = realloc(report->finds, (haul->keys.count + 1) * sizeof *finds);
    if (!finds)
        return fail_memory(error);
    *report = (Report){haul->totals, .finds = finds};
    for (size_t i = 0; i < haul->keys.count; i++)
        if (haul->entries[i]->find.count)
            finds[report->count++] = haul->entries[i]->find;
    return true;
}

static int compare_finds(const void *first, const void *second)
{
    const Find *a = first, *b = second;
    return a->count != b->count ? (a->count > b->count) - (a->count < b->count)
                                : strcmp(a->apgcode, b->apgcode);
}

void haul_sort(Report *report)
{
    qsort(report->finds, report->count, sizeof *report->finds, compare_finds);
}
