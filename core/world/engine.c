#include "core/world/engine.h"

#include "core/base/basics.h"

void engine_inherit_statistics(World *heir, const World *world)
{
    WorldStats stats = world->calls->statistics(world);
    heir->round = world->round;
    heir->births = stats.births;
    heir->balance = stats.deaths - stats.births;
}

Plane engine_merge(uint64_t *block, const Patch *patch, const Plane *mask)
{
    Plane changed = {{0}};
    for (int p = 0; p < patch->planes; p++)
        for (int i = 0; i < PLANE_WORDS; i++) {
            int word = p * PLANE_WORDS + i;
            uint64_t flips = (block[word] ^ patch->cells[word]) & mask->words[i];
            block[word] ^= flips;
            changed.words[i] |= flips;
        }
    return changed;
}

void engine_enclose(Area *bounds, const uint64_t *block, int planes, int64_t x, int64_t y)
{
    if (area_contains(*bounds, x, y) && area_contains(*bounds, x + 63, y + 63))
        return;
    Plane live = block_live(block, planes);
    uint64_t columns = 0, rows = 0;
    for (int row = 0; row < BLOCK_SIDE; row++) {
        columns |= live.words[block_row(row)];
        rows |= (uint64_t)(live.words[block_row(row)] != 0) << row;
    }
    if (columns)
        *bounds =
            area_union(*bounds, (Area){x + __builtin_ctzll(columns), y + __builtin_ctzll(rows),
                                       x + bit_length(columns) - 1, y + bit_length(rows) - 1});
}

void engine_out_of_bounds(Error *error)
{
    error_set(error, "the pattern has reached the limit of 2^62 cells from the origin");
}
