#include "core/world/tiles/step.h"

#include "core/base/basics.h"
#include "core/world/tiles/ragged.h"

enum { PIECE = 32, LOOKAHEAD = 3, CACHE_LINE = 64 };

/* How a tile differs from two generations ago: in its first vectors, in any, and in its last. */
typedef struct {
    LifeVector top, any, bottom;
} Change;

/* Copies `next` over the generation before last. */
LIFE_INLINE void commit(const uint64_t *next, uint64_t *older, int planes, Change *change)
{
    LifeVector top = {0}, any[2] = {{0}}, bottom = {0};
    for (int p = 0; p < planes; p++) {
        LIFE_UNROLL
        for (int i = 0; i < LIFE_VECTORS; i++) {
            LifeVector cells = life_load(next, p, i), difference = cells ^ life_load(older, p, i);
            life_store(older, p, i, cells);
            any[i % 2] |= difference;
            top |= i < MAX_BURST ? difference : (LifeVector){0};
            bottom |= i >= LIFE_VECTORS - MAX_BURST ? difference : (LifeVector){0};
        }
    }
    *change = (Change){top, any[0] | any[1], bottom};
}

/* The same from a plane of the cells that differ. */
LIFE_INLINE Change change_in(const uint64_t *differences)
{
    Change change = {{0}, {0}, {0}};
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeVector difference = life_load(differences, 0, i);
        change.any |= difference;
        change.top |= i < MAX_BURST ? difference : (LifeVector){0};
        change.bottom |= i >= LIFE_VECTORS - MAX_BURST ? difference : (LifeVector){0};
    }
    return change;
}

/* The west, middle and east of a row of directions. */
static inline unsigned reached_from(uint64_t row)
{
    return (row << (64 - MAX_BURST) ? 1 : 0) | (row ? 2 : 0) | (row >> (64 - MAX_BURST) ? 4 : 0);
}

/* A branch for each direction could not be predicted, so where there is nobody to wake, the tile
 * wakes itself once more. Threads may set the same byte at the same time. */
LIFE_INLINE void wake(const TileMap *map, Tile *tile, const Change *change)
{
    unsigned directions = reached_from(change->top[0]) |
                          reached_from(vector_or_lanes(change->any)) << 3 |
                          reached_from(change->bottom[3]) << 6;
    if (tile->edited || (tile->ragged && directions)) {
        directions = ALL_AROUND;
        tile->edited = false;
    }
    if (!directions)
        return;
    if (directions & tile->missing)
        tile->calls = (uint16_t)(directions & tile->missing);
    directions &= tile->present;
    uint8_t *awake = map->awake;
    LIFE_UNROLL
    for (int i = 0; i < 9; i++) {
        int direction = SELF + (i - SELF) * (int)(directions >> i & 1);
        __atomic_store_n(&awake[tile->around[direction]], true, __ATOMIC_RELAXED);
    }
}

/* A cell whose neighbourhood is what it was two generations ago needs no step, just like a tile.
 * `older` is the tile's other phase. */
static void revise_cells(const Step *step, const Tile *tile, uint64_t *older)
{
    const TileMap *map = step->map;
    const Rule *rule = map->world.spec.rule;
    uint64_t *changes = body_changes(tile->body, rule->planes, !step->phase);
    if (tile->ragged) {
        Block next;
        ragged_step(map, tile, step->phase, next.words);
        Plane all;
        memset(&all, 0xFF, sizeof all);
        Plane changed = engine_merge(older, &(Patch){.cells = next.words, rule->planes}, &all);
        memcpy(changes, &changed, sizeof changed);
    } else {
        const uint64_t *news[9];
        for (int i = 0; i < 9; i++)
            news[i] = body_changes(map->tiles[tile->around[i]].body, rule->planes, step->phase);
        cellwise_revise(rule->cellwise, tile->views[step->phase], news, older, changes);
    }
    if (tile->edited)
        memset(changes, 0xFF, PLANE_BYTES);
}

/* What a step has to do. Two-state rules get copies of the code in which these are constants. */
typedef struct {
    int planes;
    bool counts, wakes, revises;
} Way;

LIFE_INLINE void step_cells(const Step *step, const Tile *tile, uint64_t *next, Way way)
{
    if (way.revises)
        revise_cells(step, tile, next);
    else if (tile->ragged)
        ragged_step(step->map, tile, step->phase, next);
    else
        step->map->world.spec.rule->kernel.step(tile->views[step->phase], next, step->kernel_data);
}

/* Unlike block_population, this leaves the vector units to the next tile's kernel. */
LIFE_INLINE int count_cells(const Plane *plane)
{
    int count = 0;
    UNROLL(64)
    for (int i = 0; i < PLANE_WORDS; i++)
        count += __builtin_popcountll(plane->words[i]);
    return count;
}

/* Adds the births of the step to `next` to those that were `born` before it, and counts them all.
 */
LIFE_INLINE int record_births(const Ages *ages, Tile *tile, Plane *born, const uint64_t *next)
{
    bool is_odd = ages->round & 1;
    ages_record(ages, born, is_odd ? next : ages->now);
    tile->counted = ages->round + is_odd;
    return count_cells(born);
}

/* `next` may be where the generation before this one is. Returns the births that it has counted. */
LIFE_INLINE int step_counting(const Step *step, Tile *tile, uint64_t *next, Way way)
{
    Ages ages = tile_ages_at(tile, way.planes, step->phase, step->round);
    Plane born;
    ages_find_newborn(&ages, &born);
    step_cells(step, tile, next, way);
    return record_births(&ages, tile, &born, next);
}

LIFE_INLINE void fetch(const void *memory, size_t size)
{
    UNROLL(16)
    for (size_t i = 0; i < size; i += CACHE_LINE)
        __builtin_prefetch((const char *)memory + i);
}

/* The first step of a burst finds nothing of a large world in the cache. A tile's cells are asked
 * for a few tiles early, and the tile that says where they are a few before that. */
LIFE_INLINE void fetch_ahead(const Tile *tiles, const uint32_t *queue, size_t left, int planes)
{
    fetch(&tiles[queue[MIN(2 * LOOKAHEAD, left - 1)]], sizeof *tiles);
    fetch(tiles[queue[MIN(LOOKAHEAD, left - 1)]].body->words, 2 * (size_t)planes * PLANE_BYTES);
}

/* The processor cannot start on a tile while it does not know where the last one's stores go. So
 * stepping the cells and waking the neighbours are two loops rather than one. */
LIFE_INLINE int step_piece(const Step *step, const uint32_t *queue, size_t left, Way way)
{
    const int count = (int)MIN(left, PIECE);
    Tile *tiles = step->map->tiles;
    const int phase = step->phase;
    Change changes[PIECE];
    int births = 0;
    Tile *tile, *coming = &tiles[queue[0]];
    for (int i = 0; i < count; i++) {
        tile = coming;
        coming = &tiles[queue[MIN(i + 1, count - 1)]];
        /* Tiles come in reading order, so this is the neighbour least likely to be cached. */
        __builtin_prefetch(coming->views[phase][SOUTH_EAST]);
        if (step->is_first)
            fetch_ahead(tiles, queue + i, left - (size_t)i, way.planes);
        Block aside;
        uint64_t *older = body_cells(tile->body, way.planes, !phase),
                 *next = way.wakes && !way.revises ? aside.words : older;
        if (way.counts && tile->counted < step->round)
            births += step_counting(step, tile, next, way);
        else
            step_cells(step, tile, next, way);
        if (way.wakes && way.revises)
            changes[i] = change_in(body_changes(tile->body, way.planes, !phase));
        else if (way.wakes)
            commit(next, older, way.planes, &changes[i]);
    }
    for (int i = 0; way.wakes && i < count; i++)
        wake(step->map, &tiles[queue[i]], &changes[i]);
    return births;
}

LIFE_INLINE void step_list(Step *step, const uint32_t *queue, size_t count)
{
    const WorldSpec *spec = &step->map->world.spec;
    Way way = {spec->rule->planes, spec->stats, step->wakes, spec->rule->cellwise};
    int64_t births = 0;
    for (size_t done = 0; done < count; done += PIECE) {
        size_t left = count - done;
        if (way.planes > 1 || way.revises)
            births += step_piece(step, queue + done, left, way);
        else if (way.counts)
            births += step_piece(step, queue + done, left, (Way){1, true, way.wakes, false});
        else if (way.wakes)
            step_piece(step, queue + done, left, (Way){1, false, true, false});
        else
            step_piece(step, queue + done, left, (Way){1, false, false, false});
    }
    if (births)
        step->births += births;
}

static void step_portable(Step *step, const uint32_t *queue, size_t count)
{
    step_list(step, queue, count);
}

LIFE_TARGET_AVX2 static void step_avx2(Step *step, const uint32_t *queue, size_t count)
{
    step_list(step, queue, count);
}

void step_tiles(Step *step, const uint32_t *queue, size_t count)
{
    (step->map->world.spec.rule->isa == ISA_AVX2 ? step_avx2 : step_portable)(step, queue, count);
}

void step_adopt(Step *step, const uint32_t *queue, size_t count, const uint64_t *blocks)
{
    const WorldSpec *spec = &step->map->world.spec;
    int planes = spec->rule->planes;
    int64_t births = 0;
    for (size_t i = 0; i < count; i++, blocks += planes * PLANE_WORDS) {
        Tile *tile = &step->map->tiles[queue[i]];
        if (spec->stats && tile->counted < step->round) {
            Ages ages = tile_ages_at(tile, planes, step->phase, step->round);
            Plane born;
            ages_find_newborn(&ages, &born);
            births += record_births(&ages, tile, &born, blocks);
        }
        memcpy(body_cells(tile->body, planes, !step->phase), blocks, (size_t)planes * PLANE_BYTES);
    }
    step->births += births;
}

void step_plan(Step *step, TileMap *map, int index, int length)
{
    *step = (Step){map,
                   map->phase ^ (index & 1),
                   map->world.round + index,
                   map->world.spec.rule->kernel_data[(map->world.generation + index) & 1],
                   .is_first = index == 0,
                   .wakes = index == length - 1};
}
