/* Writes RLE, a band of blocks at a time. */
#include "array.h"
#include "basics.h"
#include "rle.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LINE_WIDTH = 70, MAX_FILE = 1 << 30, MAX_BLOCKS = 1 << 24 };

typedef struct {
    int64_t x, y;
} Corner;

typedef struct {
    Writer *writer;
    const World *world;
    int planes;
    Area bounds;

    Corner *corners; /* of the blocks with life */
    size_t corner_count, corner_capacity;
    uint64_t *band; /* the cells of those in one row of blocks */
    size_t band_words, band_capacity;

    int64_t x, y;    /* the cell after the last that was given */
    uint64_t length; /* of the run that ends there and has not been written */
    uint8_t state;
    char line[LINE_WIDTH + 1];
    size_t line_length, total;
} Output;

static void end_line(Output *out)
{
    out->line[out->line_length++] = '\n';
    writer_put(out->writer, out->line, out->line_length);
    out->total += out->line_length;
    out->line_length = 0;
}

static void put_token(Output *out, uint64_t count, char prefix, char tag)
{
    char token[24], *end = token + sizeof token, *start = end;
    *--start = tag;
    if (prefix)
        *--start = prefix;
    for (count = count > 1 ? count : 0; count; count /= 10)
        *--start = (char)('0' + count % 10);
    if (out->line_length + (size_t)(end - start) > LINE_WIDTH)
        end_line(out);
    while (start < end)
        out->line[out->line_length++] = *start++;
}

static void put_run(Output *out, uint64_t length, uint8_t state)
{
    if (!length)
        return;
    if (out->planes == 1)
        put_token(out, length, 0, state ? 'o' : 'b');
    else if (!state)
        put_token(out, length, 0, '.');
    else
        put_token(out, length, (char)(state > 24 ? 'o' + (state - 1) / 24 : 0),
                  (char)('A' + (state - 1) % 24));
}

/* Takes live cells in reading order. */
static void add_cells(Output *out, int64_t x, int64_t y, int length, uint8_t state)
{
    if (x != out->x || y != out->y || state != out->state) {
        put_run(out, out->length, out->state);
        if (y != out->y) {
            put_token(out, (uint64_t)y - (uint64_t)out->y, 0, '$');
            out->x = out->bounds.left;
        }
        put_run(out, (uint64_t)x - (uint64_t)out->x, 0);
        out->length = 0;
    }
    out->x = x + length;
    out->y = y;
    out->length += (uint64_t)length;
    out->state = state;
}

static void add_row(Output *out, const uint64_t *block, Corner corner, int y)
{
    uint64_t live = 0, last_of_run = UINT64_C(1) << 63;
    for (int p = 0; p < out->planes; p++) {
        uint64_t word = block[p * PLANE_WORDS + block_row(y)];
        live |= word;
        last_of_run |= word ^ word >> 1;
    }
    while (live) {
        int x = __builtin_ctzll(live), length = 1 + __builtin_ctzll(last_of_run >> x);
        add_cells(out, corner.x + x, corner.y + y, length, block_state(block, out->planes, x, y));
        live &= ~low_bits(x + length);
    }
}

static bool note_corner(void *context, const Patch *patch)
{
    Output *out = context;
    if (!ARRAY_RESERVE(out->corners, out->corner_capacity, out->corner_count + 1))
        return false;
    out->corners[out->corner_count++] = (Corner){patch->x, patch->y};
    return true;
}

static bool add_to_band(void *context, const Patch *patch)
{
    Output *out = context;
    size_t words = (size_t)patch->planes * PLANE_WORDS;
    if (!ARRAY_RESERVE(out->band, out->band_capacity, out->band_words + words))
        return false;
    memcpy(out->band + out->band_words, patch->cells, words * sizeof *out->band);
    out->band_words += words;
    return true;
}

static int compare_corners(const void *first, const void *second)
{
    const Corner *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static bool write_band(Output *out, const Corner *corners, size_t count, Error *error)
{
    out->band_words = 0;
    for (size_t i = 0; i < count; i++) {
        Area cell = {corners[i].x, corners[i].y, corners[i].x, corners[i].y};
        if (!world_visit(out->world, &(Visit){.area = cell, .found = add_to_band, .context = out}))
            return fail_memory(error);
    }
    for (int y = 0; y < BLOCK_SIDE; y++)
        for (size_t i = 0; i < count; i++)
            add_row(out, out->band + i * (size_t)out->planes * PLANE_WORDS, corners[i], y);
    return true;
}

static bool too_large(Error *error)
{
    return fail(error, "the pattern is too large for RLE; save it as macrocell (.mc)");
}

static bool write_cells(Output *out, Task *task)
{
    if (!world_visit(out->world,
                     &(Visit){.area = out->bounds, .found = note_corner, .context = out}))
        return fail_memory(&task->error);
    if (out->corner_count)
        qsort(out->corners, out->corner_count, sizeof *out->corners, compare_corners);
    for (size_t first = 0, end = 0; end < out->corner_count; first = end) {
        while (end < out->corner_count && out->corners[end].y == out->corners[first].y)
            end++;
        if (writer_failed(out->writer))
            return true;
        if (!task_poll(task, (double)first / (double)out->corner_count) ||
            !write_band(out, out->corners + first, end - first, &task->error))
            return false;
        if (out->total > MAX_FILE - (32 << 20)) /* it could not be read back, with its comments */
            return too_large(&task->error);
    }
    put_run(out, out->length, out->state);
    put_token(out, 1, 0, '!');
    end_line(out);
    return true;
}

static bool rle_write(Writer *writer, const Pattern *pattern, Task *task)
{
    Census census;
    if (!world_census(pattern->world, &census, &task->error))
        return false;
    if (census.blocks > MAX_BLOCKS)
        return too_large(&task->error);
    WorldSpec spec = world_spec(pattern->world);
    Area bounds = census.bounds;
    Corner corner = area_is_empty(bounds) ? (Corner){0} : (Corner){bounds.left, bounds.top};

    /* Golly looks for this line only at the very top. */
    writer_format(writer, "#CXRLE Pos=%" PRId64 ",%" PRId64, corner.x, corner.y);
    if (world_generation(pattern->world))
        writer_format(writer, " Gen=%" PRId64, world_generation(pattern->world));
    writer_text(writer, "\n");
    format_write_notes(writer, &pattern->notes);
    writer_format(writer, "x = %" PRIu64 ", y = %" PRIu64 ", rule = %s%s\n", area_width(bounds),
                  area_height(bounds), spec.rule->notation, grid_suffix(spec.grid).text);

    Output out = {.writer = writer,
                  .world = pattern->world,
                  .planes = spec.rule->planes,
                  .bounds = bounds,
                  .x = corner.x,
                  .y = corner.y};
    bool written = write_cells(&out, task);
    free(out.corners);
    free(out.band);
    return written;
}

const Format rle_format = {".rle", rle_recognise, rle_read, rle_write};
