#include "core/world/pen.h"

#include "core/base/basics.h"

#include <stdlib.h>

/* A block that is being filled. Slots go by column, so a pattern that comes row by row hands each
 * block to the world just once. */
struct PenSlot {
    int64_t x, y;
    Plane mask;
    uint64_t cells[];
};

void pen_begin(Pen *pen, World *world)
{
    WorldSpec spec = world_spec(world);
    *pen = (Pen){.world = world, .area = grid_area(spec.grid), .planes = spec.rule->planes};
}

static bool flush(Pen *pen, PenSlot *slot, Error *error)
{
    Patch patch = {.x = slot->x, .y = slot->y, .cells = slot->cells, .planes = pen->planes};
    bool done = world_put(pen->world, &patch, &slot->mask, error);
    slot->mask = (Plane){{0}};
    return done;
}

/* The slot for the block that holds a cell of the grid. */
static PenSlot *slot_for(Pen *pen, int64_t x, int64_t y, Error *error)
{
    x -= (x - pen->area.left) & 63;
    y -= (y - pen->area.top) & 63;
    PenSlot **slot = &pen->slots[(uint64_t)(x >> BLOCK_LEVEL) % PEN_SLOTS];
    if (!*slot) {
        *slot = budget_allocate(&world_spec(pen->world).resources->budget, FOR_ANYTHING,
                                sizeof(PenSlot) + (size_t)pen->planes * PLANE_BYTES, error);
        if (!*slot)
            return NULL;
    } else if (((*slot)->x != x || (*slot)->y != y) && !flush(pen, *slot, error)) {
        return NULL;
    }
    (*slot)->x = x;
    (*slot)->y = y;
    return *slot;
}

/* For cells that lie within one block. Bit 0 of the words is the cell at x. */
static bool write_word(Pen *pen, int64_t x, int64_t y, uint64_t mask, const uint64_t *planes,
                       int skipped, Error *error)
{
    PenSlot *slot = slot_for(pen, x, y, error);
    if (!slot)
        return false;
    int row = block_row((int)(y - slot->y)), shift = (int)(x - slot->x);
    mask = mask >> skipped << shift;
    slot->mask.words[row] |= mask;
    for (int p = 0; p < pen->planes; p++) {
        uint64_t *word = &slot->cells[p * PLANE_WORDS + row];
        *word = (*word & ~mask) | (planes[p] >> skipped << shift & mask);
    }
    return true;
}

/* Which of the 64 cells from (x, y) rightwards are in the area. */
static uint64_t columns_inside(const Area *area, int64_t x, int64_t y)
{
    int64_t first = MAX(area->left, x), last = MIN(area->right, x + 63);
    return first > last || y < area->top || y > area->bottom
               ? 0
               : low_bits((int)(last - first) + 1) << (first - x);
}

bool pen_word(Pen *pen, int64_t x, int64_t y, uint64_t mask, const uint64_t *planes, Error *error)
{
    uint64_t kept = mask & columns_inside(&pen->area, x, y);
    if (kept != mask) {
        uint64_t live = 0;
        for (int p = 0; p < pen->planes; p++)
            live |= planes[p];
        pen->outside += __builtin_popcountll(live & mask & ~kept);
    }
    while (kept) {
        int first = __builtin_ctzll(kept);
        if (!write_word(pen, x + first, y, kept, planes, first, error))
            return false;
        kept &= ~low_bits(first + BLOCK_SIDE - (int)((x + first - pen->area.left) & 63));
    }
    return true;
}

bool pen_run(Pen *pen, int64_t x, int64_t y, int64_t length, uint8_t state, Error *error)
{
    Area inside = area_intersect(pen->area, (Area){x, y, x + length - 1, y});
    uint64_t width = area_width(inside);
    if (state && width < (uint64_t)length)
        pen->outside += (uint64_t)length - width;
    if (width > MAX_SIDE) {
        WorldSpec spec = world_spec(pen->world);
        Count bytes = (Count)width / BLOCK_SIDE * world_block_bytes(spec);
        if (!budget_check(&spec.resources->budget, bytes, error))
            return false;
    }
    uint64_t planes[MAX_PLANES];
    for (int p = 0; p < MAX_PLANES; p++)
        planes[p] = state >> p & 1 ? UINT64_MAX : 0;
    for (uint64_t done = 0; done < width; done += 64)
        if (!pen_word(pen, inside.left + (int64_t)done, y, low_bits((int)MIN(width - done, 64)),
                      planes, error))
            return false;
    return true;
}

bool pen_end(Pen *pen, bool succeeded, Error *error)
{
    for (int i = 0; i < PEN_SLOTS; i++) {
        succeeded = succeeded && (!pen->slots[i] || flush(pen, pen->slots[i], error));
        budget_free(pen->slots[i]);
        pen->slots[i] = NULL;
    }
    return succeeded;
}
