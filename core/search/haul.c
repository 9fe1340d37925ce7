#include "core/search/haul.h"

#include "core/base/array.h"
#include "core/base/str.h"

#include <stdlib.h>

typedef struct Entry {
    Find find;
    Object example;
    int64_t soup; /* that it is from */
    char apgcode[];
} Entry;

static bool claim(Haul *haul, size_t bytes, Error *error)
{
    if (!budget_claim_for(haul->budget, FOR_GROWTH, bytes, error))
        return false;
    haul->bytes += bytes;
    return true;
}

static Entry *add_entry(Haul *haul, Key key, const char *apgcode, Error *error)
{
    size_t length = strlen(apgcode), count = haul->keys.count;
    if (!claim(haul, 2 * sizeof(Entry) + length, error))
        return NULL;
    Entry *entry = calloc(1, sizeof *entry + length + 1);
    if (!entry || !ARRAY_RESERVE(haul->entries, haul->capacity, count + 1) ||
        interner_add(&haul->keys, key) == INTERNER_NONE) {
        free(entry);
        error_set_memory(error);
        return NULL;
    }
    memcpy(entry->apgcode, apgcode, length + 1);
    entry->find = (Find){.apgcode = entry->apgcode, .example = &entry->example};
    entry->soup = INT64_MAX;
    return haul->entries[count] = entry;
}

static Entry *entry_for(Haul *haul, const char *apgcode, Error *error)
{
    uint64_t hash = str_hash(apgcode);
    for (Key key = {{(uint32_t)hash, (uint32_t)(hash >> 32)}};; key.part[2]++) {
        int64_t number = interner_find(&haul->keys, key);
        if (number == INTERNER_NONE)
            return add_entry(haul, key, apgcode, error);
        if (strcmp(haul->entries[number]->apgcode, apgcode) == 0)
            return haul->entries[number];
    }
}

/* No report can point at an example that is replaced: its soup, being later, is not added yet. */
Find *haul_enter(Haul *haul, const CensusRow *row, int64_t soup, int64_t phase, Error *error)
{
    Entry *entry = entry_for(haul, row->apgcode, error);
    if (entry && soup < entry->soup) {
        object_free(&entry->example);
        entry->soup = INT64_MAX;
        if (!claim(haul, 2 * object_cell_count(row->example) * sizeof(Cell), error) ||
            !object_copy(&entry->example, row->example, error))
            return NULL;
        entry->soup = soup;
        entry->find.phase = phase;
    }
    return entry ? &entry->find : NULL;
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
    for (size_t i = 0; i < haul->keys.count; i++) {
        object_free(&haul->entries[i]->example);
        free(haul->entries[i]);
    }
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
