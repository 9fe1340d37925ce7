#include "core/pattern/scan.h"

#include "core/base/array.h"
#include "core/base/basics.h"
#include "core/pattern/format.h"

#include <stdlib.h>

enum { MAX_BLOCKS = 1 << 24 };

typedef struct {
    int64_t x, y;
} Corner;

typedef struct {
    Scan scan;
    const World *world;
    int planes;
    Corner *corners; /* of the blocks with life */
    size_t corner_count, corner_capacity;
    uint64_t *band; /* the cells of those in one row of blocks */
    size_t band_words, band_capacity;
} Scanner;

static void add_row(Scanner *scanner, const uint64_t *block, Corner corner, int y)
{
    uint64_t live = 0, last_of_run = UINT64_C(1) << 63;
    for (int p = 0; p < scanner->planes; p++) {
        uint64_t word = block[p * PLANE_WORDS + block_row(y)];
        live |= word;
        last_of_run |= word ^ word >> 1;
    }
    while (live) {
        int x = __builtin_ctzll(live), length = 1 + __builtin_ctzll(last_of_run >> x);
        scanner->scan.take(scanner->scan.context, corner.x + x, corner.y + y, length,
                           block_state(block, scanner->planes, x, y));
        live &= ~low_bits(x + length);
    }
}

static bool note_corner(void *context, const Patch *patch)
{
    Scanner *scanner = context;
    if (!ARRAY_RESERVE(scanner->corners, scanner->corner_capacity, scanner->corner_count + 1))
        return false;
    scanner->corners[scanner->corner_count++] = (Corner){patch->x, patch->y};
    return true;
}

static bool add_to_band(void *context, const Patch *patch)
{
    Scanner *scanner = context;
    size_t words = (size_t)patch->planes * PLANE_WORDS;
    if (!ARRAY_RESERVE(scanner->band, scanner->band_capacity, scanner->band_words + words))
        return false;
    memcpy(scanner->band + scanner->band_words, patch->cells, words * sizeof *scanner->band);
    scanner->band_words += words;
    return true;
}

static int compare_corners(const void *first, const void *second)
{
    const Corner *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static bool scan_band(Scanner *scanner, const Corner *corners, size_t count, Error *error)
{
    scanner->band_words = 0;
    for (size_t i = 0; i < count; i++) {
        Area cell = {corners[i].x, corners[i].y, corners[i].x, corners[i].y};
        if (!world_visit(scanner->world,
                         &(Visit){.area = cell, .found = add_to_band, .context = scanner}))
            return fail_memory(error);
    }
    for (int y = 0; y < BLOCK_SIDE; y++)
        for (size_t i = 0; i < count; i++)
            add_row(scanner, scanner->band + i * (size_t)scanner->planes * PLANE_WORDS, corners[i],
                    y);
    return true;
}

static bool scan_bands(Scanner *scanner, Area bounds, Task *task)
{
    if (!world_visit(scanner->world,
                     &(Visit){.area = bounds, .found = note_corner, .context = scanner}))
        return fail_memory(&task->error);
    size_t count = scanner->corner_count;
    if (count)
        qsort(scanner->corners, count, sizeof *scanner->corners, compare_corners);
    for (size_t first = 0, end = 0;
         end < count && !scanner->scan.has_had_enough(scanner->scan.context); first = end) {
        while (end < count && scanner->corners[end].y == scanner->corners[first].y)
            end++;
        if (!task_poll(task, (double)first / (double)count) ||
            !scan_band(scanner, scanner->corners + first, end - first, &task->error))
            return false;
    }
    return true;
}

bool scan_world(const World *world, const CellCounts *counts, Scan scan, Task *task)
{
    if (counts->blocks > MAX_BLOCKS)
        return format_too_large(&task->error);
    Scanner scanner = {scan, world, .planes = world_spec(world).rule->planes};
    bool is_done = scan_bands(&scanner, counts->bounds, task);
    free(scanner.corners);
    free(scanner.band);
    return is_done;
}
