#include "core/world/tiles/tile_map.h"

#include "core/base/basics.h"

#include <stdlib.h>

static uint32_t *slot_of(const TileMap *map, int64_t x, int64_t y)
{
    uint64_t hash = ((uint64_t)x * 0xD6E8FEB86659FD93 + (uint64_t)y) * 0x9E3779B97F4A7C15;
    for (uint32_t i = (uint32_t)(hash >> 32);; i++) {
        uint32_t *slot = &map->slots[i & (2 * map->capacity - 1)];
        if (*slot == VOID_TILE || (map->tiles[*slot].x == x && map->tiles[*slot].y == y))
            return slot;
    }
}

uint32_t tile_map_find(const TileMap *map, int64_t x, int64_t y)
{
    return *slot_of(map, x, y);
}

static void index_tiles(TileMap *map)
{
    memset(map->slots, 0, 2 * sizeof *map->slots * map->capacity);
    for (uint32_t i = 1; i < map->count; i++)
        *slot_of(map, map->tiles[i].x, map->tiles[i].y) = i;
}

/* Gives the map new arrays with the contents of those in `from`, which it does not free. */
static bool allocate_arrays(TileMap *map, TileMap from, uint32_t capacity, Error *error)
{
    size_t each = sizeof(Tile) + 4 * sizeof(uint32_t) + 1;
    Tile *tiles = budget_allocate(&map->world.spec.resources->budget, map->world.purpose,
                                  capacity * each, error);
    if (!tiles)
        return false;
    map->tiles = tiles;
    map->queue = (uint32_t *)(tiles + capacity);
    map->sorted = map->queue + capacity;
    map->slots = map->sorted + capacity;
    map->awake = (uint8_t *)(map->slots + 2 * (size_t)capacity);
    map->capacity = capacity;
    map->count = from.count;
    if (from.count) {
        memcpy(map->tiles, from.tiles, from.count * sizeof *tiles);
        memcpy(map->queue, from.queue, from.count * sizeof *map->queue);
        memcpy(map->awake, from.awake, from.count);
    }
    index_tiles(map);
    return true;
}

bool tile_map_create(World *world, Error *error)
{
    TileMap *map = (TileMap *)world;
    if (!allocate_arrays(map, *map, AWAKE_GROUP, error))
        return false;
    map->count = 1;
    map->tiles[VOID_TILE].body = body_new(world, NULL, error);
    return map->tiles[VOID_TILE].body != NULL;
}

bool tile_map_copy(World *world, World *original, Error *error)
{
    TileMap *map = (TileMap *)world, *from = (TileMap *)original;
    tile_map_disown_all(from);
    TileMap copy = *from;
    if (!allocate_arrays(&copy, *from, from->capacity, error))
        return false;
    *map = copy;
    for (uint32_t i = 0; i < map->count; i++)
        map->tiles[i].body->references++;
    return true;
}

void tile_map_destroy(World *world)
{
    TileMap *map = (TileMap *)world;
    for (uint32_t i = 0; i < map->count; i++)
        body_release(map->tiles[i].body);
    budget_free(map->tiles);
}

static int extent(int64_t side, int64_t position)
{
    return side ? (int)MIN(side - position * BLOCK_SIDE, BLOCK_SIDE) : BLOCK_SIDE;
}

int tile_map_width(const TileMap *map, int64_t x)
{
    return extent(map->world.spec.grid.width, x);
}

int tile_map_height(const TileMap *map, int64_t y)
{
    return extent(map->world.spec.grid.height, y);
}

bool tile_map_is_on_seam(const TileMap *map, const Tile *tile)
{
    Grid grid = map->world.spec.grid;
    return grid_has_seams(grid) &&
           (!tile->x || !tile->y || (tile->x + 1) * BLOCK_SIDE >= grid.width ||
            (tile->y + 1) * BLOCK_SIDE >= grid.height);
}

bool tile_map_has_plain_rim(const TileMap *map, const Tile *tile, int distance)
{
    const Grid *grid = &map->world.spec.grid;
    if (tile->ragged || distance > BLOCK_SIDE)
        return false;
    return !grid->wraps ||
           ((!grid->width || (tile->x + 1) * BLOCK_SIDE + distance <= grid->width ||
             grid->width % BLOCK_SIDE == 0) &&
            (!grid->height || (tile->y + 1) * BLOCK_SIDE + distance <= grid->height ||
             grid->height % BLOCK_SIDE == 0));
}

bool tile_map_is_blank(const TileMap *map, const Tile *tile)
{
    int planes = map->world.spec.rule->planes;
    return block_is_empty(body_cells(tile->body, planes, 0), planes) &&
           block_is_empty(body_cells(tile->body, planes, 1), planes);
}

/* Moves one tile along an axis. False if that is over a dead edge. */
static bool move_along(int64_t *position, int step, int64_t side, bool wraps)
{
    int64_t tiles = tiles_along(side);
    *position += step;
    if (!side || (*position >= 0 && *position < tiles))
        return true;
    *position = *position < 0 ? tiles - 1 : 0;
    return wraps;
}

static bool neighbour(const TileMap *map, const Tile *tile, int direction, int64_t *x, int64_t *y)
{
    Grid grid = map->world.spec.grid;
    *x = tile->x;
    *y = tile->y;
    return move_along(x, direction % 3 - 1, grid.width, grid_is_torus(grid)) &&
           move_along(y, direction / 3 - 1, grid.height, grid_is_torus(grid));
}

static void look_at(const TileMap *map, Tile *tile, int direction, uint32_t other)
{
    tile->around[direction] = other;
    for (int phase = 0; phase < 2; phase++)
        tile->views[phase][direction] =
            body_cells(map->tiles[other].body, map->world.spec.rule->planes, phase);
}

static void join(const TileMap *map, Tile *tile, int direction, uint32_t other)
{
    look_at(map, tile, direction, other);
    tile->present |= (uint16_t)(1 << direction);
    tile->missing &= (uint16_t) ~(1 << direction);
}

static void link_tile(TileMap *map, uint32_t index)
{
    Tile *tile = &map->tiles[index];
    tile->present = tile->missing = 0;
    tile->ragged = tile_map_is_on_seam(map, tile);
    for (int direction = 0; direction < 9; direction++)
        look_at(map, tile, direction, VOID_TILE);
    for (int direction = 0; direction < 9; direction++) {
        int64_t x, y;
        if (!neighbour(map, tile, direction, &x, &y))
            continue;
        if (direction == NORTH_WEST ||
            direction == SELF) /* a short tile to the east or south looks whole */
            tile->ragged |= MIN(tile_map_width(map, x), tile_map_height(map, y)) < BLOCK_SIDE;
        uint32_t other = tile_map_find(map, x, y);
        if (other == VOID_TILE) {
            tile->missing |= (uint16_t)(1 << direction);
            continue;
        }
        join(map, tile, direction, other);
        join(map, &map->tiles[other], 8 - direction, index);
    }
}

static bool grow(TileMap *map, Error *error)
{
    Tile *old = map->tiles;
    if (map->capacity >= UINT32_MAX / 4)
        return fail_memory(error);
    if (!allocate_arrays(map, *map, map->capacity * 2, error))
        return false;
    budget_free(old);
    return true;
}

uint32_t tile_map_obtain(TileMap *map, int64_t x, int64_t y, Error *error)
{
    uint32_t index = tile_map_find(map, x, y);
    if (index != VOID_TILE)
        return index;
    if (MIN(x, y) < -MAX_COORDINATE / BLOCK_SIDE || MAX(x, y) >= MAX_COORDINATE / BLOCK_SIDE) {
        engine_out_of_bounds(error);
        return VOID_TILE;
    }
    if (map->count == map->capacity && !grow(map, error))
        return VOID_TILE;
    Body *body = body_new(&map->world, NULL, error);
    if (!body)
        return VOID_TILE;
    index = map->count++;
    map->tiles[index] =
        (Tile){.body = body, .owned = true, .x = x, .y = y, .counted = map->world.round};
    *slot_of(map, x, y) = index;
    link_tile(map, index);
    return index;
}

bool tile_map_answer_calls(TileMap *map, uint32_t index, Error *error)
{
    for (unsigned calls = map->tiles[index].calls; calls; calls &= calls - 1) {
        int64_t x, y;
        neighbour(map, &map->tiles[index], __builtin_ctz(calls), &x, &y);
        if (tile_map_obtain(map, x, y, error) == VOID_TILE)
            return false;
    }
    map->tiles[index].calls = 0;
    return true;
}

bool tile_map_own(TileMap *map, uint32_t index, Error *error)
{
    Tile *tile = &map->tiles[index];
    if (tile->body->references > 1 ||
        tile->body->stamp_planes < body_stamp_planes(map->world.spec, map->world.round)) {
        Body *body = body_new(&map->world, tile->body, error);
        if (!body)
            return false;
        body_release(tile->body);
        tile->body = body;
        for (int direction = 0; direction < 9; direction++)
            if (tile->around[direction] != VOID_TILE)
                look_at(map, &map->tiles[tile->around[direction]], 8 - direction, index);
    }
    tile->owned = true;
    return true;
}

void tile_map_disown_all(TileMap *map)
{
    for (uint32_t i = 0; i < map->count; i++)
        map->tiles[i].owned = false;
}

void tile_map_wake_around(TileMap *map, uint32_t index)
{
    Tile *tile = &map->tiles[index];
    tile->calls = tile->missing;
    for (int direction = 0; direction < 9; direction++)
        if (tile->around[direction] != VOID_TILE)
            map->awake[tile->around[direction]] = true;
}

void tile_map_disturb(TileMap *map, uint32_t index)
{
    Body *body = map->tiles[index].body;
    memset(body_changes(body, map->world.spec.rule->planes, 0), 0xFF,
           (size_t)body->change_planes * PLANE_BYTES);
    map->tiles[index].edited = map->has_edits = true;
    tile_map_wake_around(map, index);
}

static int compare_positions(const void *first, const void *second)
{
    const Tile *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

void tile_map_tidy(TileMap *map)
{
    /* While the tiles move, around[SELF] carries whether each is awake. */
    uint32_t kept = 1;
    for (uint32_t i = 1; i < map->count; i++) {
        Tile tile = map->tiles[i];
        tile.around[SELF] = map->awake[i];
        if (map->awake[i] || !tile_map_is_blank(map, &tile))
            map->tiles[kept++] = tile;
        else
            body_release(tile.body);
    }
    memset(map->awake, 0, map->count);
    map->count = kept;
    qsort(map->tiles + 1, kept - 1, sizeof *map->tiles, compare_positions);
    for (uint32_t i = 1; i < kept; i++)
        map->awake[i] = (uint8_t)map->tiles[i].around[SELF];
    index_tiles(map);
    for (uint32_t i = 1; i < kept; i++)
        link_tile(map, i);
    map->tidy_at = kept + kept / 4 + 16;
}
