#include "core/world/tiles/detour.h"

#include "core/base/basics.h"
#include "core/world/mosaic/burst.h"

enum { SAMPLES = 24, CHIPS_A_POLL = 1 << 13, POLLS_A_CHECK = 8 };

/* The way back may need this many times the mosaic's memory, and the mosaic may yet double. */
enum { MEMORY_FACTOR = 32 };

/* How many chips can be stepped in the time of one tile. The terms are in vector instructions, and
 * fitted to measurements. A kernel that the rule has of its own is taken to be the quicker. */
static double chips_for_a_tile(const Rule *rule)
{
    const Gates *gates = &rule->circuit->gates;
    int reading = gates->sight_count * gates->planes;
    double tile = 100 + LIFE_VECTORS * (gates->count + 8.0 * reading);
    double chip = 50 + gates->count + 25.0 * reading;
    return (rule->kernel_data[0] == rule->circuit ? 1 : 0.75) * tile / chip;
}

/* How many chips of a tile are near a cell that its next step changes. Of those that lie in other
 * tiles, it counts as many as it has itself within reach of theirs. */
static int count_stirred_chips(const TileMap *map, const Tile *tile)
{
    const Rule *rule = map->world.spec.rule;
    const uint64_t *older = body_cells(tile->body, rule->planes, !map->phase);
    Block next;
    rule_step(rule, tile->views[map->phase], next.words);
    uint64_t bands[CHIPS_A_SIDE] = {0};
    for (int y = 0; y < BLOCK_SIDE; y++) {
        uint64_t row = 0;
        for (int i = block_row(y); i < rule->planes * PLANE_WORDS; i += PLANE_WORDS)
            row |= next.words[i] ^ older[i];
        row |= row << CHIP_BURST | row >> CHIP_BURST;
        bands[MAX(y - CHIP_BURST, 0) / CHIP_SIDE] |= row;
        bands[MIN(y + CHIP_BURST, BLOCK_SIDE - 1) / CHIP_SIDE] |= row;
    }
    int count = 0;
    for (int i = 0; i < CHIPS_A_SIDE * CHIPS_A_SIDE; i++)
        count += (uint16_t)(bands[i / CHIPS_A_SIDE] >> i % CHIPS_A_SIDE * CHIP_SIDE) != 0;
    return count;
}

bool detour_is_quicker(const TileMap *map, uint32_t count)
{
    WorldSpec spec = map->world.spec;
    if (!spec.rule->circuit || spec.stats || !grid_is_unbounded(spec.grid) || map->has_edits)
        return false;
    uint32_t samples = MIN(count, SAMPLES);
    int chips = 0;
    for (uint64_t i = 0; i < samples; i++)
        chips += count_stirred_chips(map, &map->tiles[map->queue[i * count / samples]]);
    return chips < 0.8 * samples * chips_for_a_tile(spec.rule);
}

/* A chip that is one of n awake in its tile stands for an n-th of a tile. */
static bool is_still_quicker(const Mosaic *mosaic, const Rule *rule)
{
    uint32_t samples = MIN(mosaic->queued, SAMPLES);
    double tiles = 0;
    for (uint64_t i = 0; i < samples; i++) {
        ChipPlace place = mosaic->places[mosaic->queue[i * mosaic->queued / samples]];
        int awake = 0;
        for (int k = 0; k < CHIPS_A_SIDE * CHIPS_A_SIDE; k++)
            awake += mosaic->awake[mosaic_find(mosaic, (place.x & -CHIPS_A_SIDE) + k % CHIPS_A_SIDE,
                                               (place.y & -CHIPS_A_SIDE) + k / CHIPS_A_SIDE)];
        tiles += 1.0 / MAX(awake, 1);
    }
    return samples <= 1.25 * tiles * chips_for_a_tile(rule);
}

static bool has_room(const Mosaic *mosaic)
{
    return MEMORY_FACTOR * mosaic_bytes(mosaic) <= budget_room(&mosaic->resources->budget);
}

static bool break_up(const TileMap *map, Mosaic *mosaic, Error *error)
{
    for (const Tile *tile = map->tiles + 1; tile < map->tiles + map->count; tile++) {
        const uint64_t *cells = tile_cells(map, tile);
        Plane live = block_live(cells, mosaic->planes);
        LifeVector any = {0};
        for (int i = 0; i < LIFE_VECTORS; i++)
            any |= life_load(live.words, 0, i);
        for (int i = 0; i < CHIPS_A_SIDE * CHIPS_A_SIDE; i++) {
            int column = i % CHIPS_A_SIDE, row = i / CHIPS_A_SIDE;
            if (!(uint16_t)(any[row] >> column * CHIP_SIDE))
                continue;
            ChipRows chip[MAX_PLANES];
            for (int p = 0; p < mosaic->planes; p++)
                chip[p] = chip_cut(cells + p * PLANE_WORDS, column, row);
            if (!mosaic_flip(mosaic, CHIPS_A_SIDE * tile->x + column, CHIPS_A_SIDE * tile->y + row,
                             chip, error))
                return false;
        }
        if (!has_room(mosaic))
            return false;
    }
    return true;
}

static bool piece_together(const Mosaic *mosaic, TileMap *map, Error *error)
{
    for (uint32_t chip = FIRST_CHIP; chip < mosaic->count; chip++) {
        ChipPlace place = mosaic->places[chip];
        const ChipRows *cells = mosaic_cells(mosaic, chip, mosaic->phase);
        for (int p = 0; p < mosaic->planes; p++) {
            if (!chip_has_cells(cells[p]))
                continue;
            uint32_t index = tile_map_obtain(map, place.x >> (BLOCK_LEVEL - CHIP_LEVEL),
                                             place.y >> (BLOCK_LEVEL - CHIP_LEVEL), error);
            if (index == VOID_TILE)
                return false;
            chip_paste(&cells[p], tile_cells(map, &map->tiles[index]) + p * PLANE_WORDS,
                       (int)(place.x & (CHIPS_A_SIDE - 1)), (int)(place.y & (CHIPS_A_SIDE - 1)));
        }
    }
    for (uint32_t index = 1; index < map->count; index++)
        tile_map_disturb(map, index);
    return true;
}

/* If the tiles cannot be made, the map keeps the cells that it had. */
static void come_back(const Mosaic *mosaic, TileMap *map, int64_t played)
{
    Error error;
    TileMap fresh = {.world = map->world};
    fresh.world.generation += played;
    if (tile_map_create(&fresh.world, &error) && piece_together(mosaic, &fresh, &error)) {
        TileMap old = *map;
        *map = fresh;
        fresh = old;
    }
    tile_map_destroy(&fresh.world);
}

bool detour_take(TileMap *map, int64_t generations, double done, Task *task)
{
    WorldSpec spec = map->world.spec;
    Mosaic mosaic;
    Error error;
    bool is_whole =
        mosaic_init(&mosaic, spec.rule, spec.resources, &error) && break_up(map, &mosaic, &error);
    bool is_wanted = true;
    int64_t played = 0;
    for (int polls = 1; is_whole && is_wanted && played < generations; polls++) {
        for (uint32_t work = 0; is_whole && work < CHIPS_A_POLL && played < generations;) {
            int64_t burst = mosaic_burst(&mosaic, generations - played, &error);
            is_whole = burst > 0;
            played += burst;
            work += mosaic.queued + 4;
        }
        is_wanted = played == generations ||
                    task_poll(task, done + (1 - done) * (double)played / (double)generations);
        if (polls % POLLS_A_CHECK == 0 && !is_still_quicker(&mosaic, spec.rule))
            break;
        if (!has_room(&mosaic))
            break;
    }
    if (is_whole)
        come_back(&mosaic, map, played);
    mosaic_free(&mosaic);
    return is_wanted;
}
