/* Reading and editing a tile world. */
#include "core/world/tiles/tiles.h"

#include "core/base/basics.h"
#include "core/world/tiles/advance.h"
#include "core/world/tiles/tile_map.h"

static Patch patch_of(const TileMap *map, const Tile *tile)
{
    const WorldSpec *spec = &map->world.spec;
    return (Patch){.x = grid_origin_x(spec->grid) + tile->x * BLOCK_SIDE,
                   .y = grid_origin_y(spec->grid) + tile->y * BLOCK_SIDE,
                   .cells = tile_cells(map, tile),
                   .planes = spec->rule->planes};
}

static bool count_cells(const World *world, CellCounts *counts, Error *error)
{
    (void)error;
    const TileMap *map = (const TileMap *)world;
    uint64_t by_state[MAX_STATES] = {0}, blocks = 0;
    for (uint32_t i = 1; i < map->count; i++) {
        Patch patch = patch_of(map, &map->tiles[i]);
        if (block_is_empty(patch.cells, patch.planes))
            continue;
        blocks++;
        block_count(patch.cells, patch.planes, by_state);
        engine_enclose(&counts->bounds, patch.cells, patch.planes, patch.x, patch.y);
    }
    counts->blocks = blocks;
    for (int state = 1; state < world->spec.rule->states; state++)
        counts->states[state] = by_state[state];
    return true;
}

static int64_t count_population(const World *world)
{
    const TileMap *map = (const TileMap *)world;
    int64_t population = 0;
    for (uint32_t i = 1; i < map->count; i++)
        population += block_population(tile_cells(map, &map->tiles[i]), world->spec.rule->planes);
    return population;
}

static Count count_births(const World *world)
{
    const TileMap *map = (const TileMap *)world;
    Count births = world->births;
    for (uint32_t i = 1; i < map->count; i++) {
        Ages ages = tile_ages(map, &map->tiles[i]);
        births += ages_births(&ages, map->tiles[i].counted, world->round);
    }
    return births;
}

static size_t footprint(const World *world)
{
    const TileMap *map = (const TileMap *)world;
    return map->capacity * sizeof(Tile) + map->count * body_bytes(world->spec, world->round);
}

static int64_t find_oldest(const World *world)
{
    const TileMap *map = (const TileMap *)world;
    int64_t earliest = world->round;
    for (uint32_t i = 1; i < map->count && earliest > 0; i++) {
        Ages ages = tile_ages(map, &map->tiles[i]);
        earliest = ages_earliest(&ages, earliest);
    }
    return world->round - earliest;
}

static WorldStats statistics(const World *world)
{
    Count births = count_births(world);
    return (WorldStats){births, births + world->balance - count_population(world),
                        find_oldest(world)};
}

static bool show(const TileMap *map, const Tile *tile, const Visit *visit)
{
    Patch patch = patch_of(map, tile);
    if (block_is_empty(patch.cells, patch.planes))
        return true;
    alignas(64) uint64_t stamps[MAX_STAMP_PLANES * PLANE_WORDS];
    if (visit->with_stamps && map->world.spec.stats) {
        Ages ages = tile_ages(map, tile);
        patch.stamps = stamps;
        patch.stamp_planes = bit_length((uint64_t)ages.round);
        for (int k = 0; k < patch.stamp_planes; k++)
            ages_read(&ages, k, stamps + (ptrdiff_t)k * PLANE_WORDS);
    }
    return visit->found(visit->context, &patch);
}

static bool visit_tiles(const World *world, const Visit *visit)
{
    const TileMap *map = (const TileMap *)world;
    int64_t left = grid_origin_x(world->spec.grid), top = grid_origin_y(world->spec.grid);
    Area wanted = {(visit->area.left - left) >> BLOCK_LEVEL, (visit->area.top - top) >> BLOCK_LEVEL,
                   (visit->area.right - left) >> BLOCK_LEVEL,
                   (visit->area.bottom - top) >> BLOCK_LEVEL};

    /* Whichever is less work: look up each place in the area, or look at each tile. */
    if ((double)area_width(wanted) * (double)area_height(wanted) < map->count) {
        for (int64_t y = wanted.top; y <= wanted.bottom; y++)
            for (int64_t x = wanted.left; x <= wanted.right; x++)
                if (!show(map, &map->tiles[tile_map_find(map, x, y)], visit))
                    return false;
        return true;
    }
    for (const Tile *tile = map->tiles + 1; tile < map->tiles + map->count; tile++)
        if (area_contains(wanted, tile->x, tile->y) && !show(map, tile, visit))
            return false;
    return true;
}

static bool put(World *world, const Patch *patch, const Plane *mask, Error *error)
{
    TileMap *map = (TileMap *)world;
    int64_t x = (patch->x - grid_origin_x(world->spec.grid)) >> BLOCK_LEVEL;
    int64_t y = (patch->y - grid_origin_y(world->spec.grid)) >> BLOCK_LEVEL;
    size_t size = (size_t)patch->planes * PLANE_BYTES;
    Block merged;
    memcpy(merged.words, tile_cells(map, &map->tiles[tile_map_find(map, x, y)]), size);
    Plane changed = engine_merge(merged.words, patch, mask);
    if (block_is_empty(changed.words, 1))
        return true;

    uint32_t index = tile_map_obtain(map, x, y, error);
    if (index == VOID_TILE || !tile_map_own(map, index, error))
        return false;
    if (world->spec.stats) {
        Ages ages = tile_ages(map, &map->tiles[index]);
        ages_settle(&ages);
        ages_stamp(&ages, &changed, patch);
        tile_count_births(map, &map->tiles[index], world->round);
        world->balance += block_population(merged.words, patch->planes) -
                          block_population(ages.now, patch->planes);
    }
    memcpy(tile_cells(map, &map->tiles[index]), merged.words, size);
    tile_map_disturb(map, index);
    world->edits++;
    return true;
}

const EngineCalls tile_engine = {
    .size = sizeof(TileMap),
    .can_be_watched = true,
    .create = tile_map_create,
    .copy = tile_map_copy,
    .destroy = tile_map_destroy,
    .advance = advance_tiles,
    .counts = count_cells,
    .visit = visit_tiles,
    .footprint = footprint,
    .put = put,
    .statistics = statistics,
};
