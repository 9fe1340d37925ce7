#include "step.h"

#include "ragged.h"

/* Tiles in a piece of work for one thread: a microsecond or two with the quickest kernels. */
enum { GRAIN = 32 };

typedef struct {
    TileMap *map;
    atomic_llong births, deaths; /* the change in the sums */
} Step;

/* Copies `next` over the generation before last, and returns the directions in which the
 * difference between the two can be seen. */
LIFE_INLINE unsigned commit(const uint64_t *next, uint64_t *older, int planes)
{
    LifeVector top = {0}, bottom = {0}, all = {0};
    for (int p = 0; p < planes; p++) {
        top |= life_load(next, p, 0) ^ life_load(older, p, 0);
        bottom |= life_load(next, p, LIFE_VECTORS - 1) ^ life_load(older, p, LIFE_VECTORS - 1);
        LIFE_UNROLL
        for (int i = 0; i < LIFE_VECTORS; i++) {
            all |= life_load(next, p, i) ^ life_load(older, p, i);
            life_store(older, p, i, life_load(next, p, i));
        }
    }
    const uint64_t rows[3] = {top[0], vector_or_lanes(all), bottom[3]};
    unsigned directions = 0;
    LIFE_UNROLL
    for (int i = 0; i < 3; i++)
        directions |= (unsigned)((rows[i] & 1) | (rows[i] ? 2 : 0) | (rows[i] >> 63 << 2)) << 3 * i;
    return directions;
}

/* Without a branch for each direction, which could not be predicted: where there is nobody to
 * wake, the tile wakes itself once more. Threads may set the same byte at the same time. */
LIFE_INLINE void wake(uint8_t *awake, Tile *tile, unsigned directions)
{
    if (directions & tile->missing)
        tile->calls = (uint16_t)(directions & tile->missing);
    directions &= tile->present;
    uint32_t self = tile->around[SELF];
    LIFE_UNROLL
    for (int i = 0; i < 9; i++) {
        uint32_t other = self ^ ((self ^ tile->around[i]) & (0 - (directions >> i & 1)));
        __atomic_store_n(&awake[other], true, __ATOMIC_RELAXED);
    }
}

typedef struct {
    int64_t births, deaths;
} Flux;

LIFE_INLINE void keep_statistics(const TileMap *map, const Tile *tile, const uint64_t *next,
                                 int planes, Flux *change)
{
    Ages ages = tile_ages(map, tile);
    ages.planes = planes;
    ages_record(&ages);

    LifeVector born = {0}, died = {0};
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeVector was = block_live_vector(ages.now, planes, i);
        LifeVector is = block_live_vector(next, planes, i);
        born += vector_count_bytes(is & ~was);
        died += vector_count_bytes(was & ~is);
    }
    int *births = &tile->body->births[!map->phase], *deaths = &tile->body->deaths[!map->phase];
    change->births -= *births;
    change->deaths -= *deaths;
    change->births += *births = vector_sum_bytes(born);
    change->deaths += *deaths = vector_sum_bytes(died);
}

LIFE_INLINE void step_tiles(Step *step, size_t begin, size_t end, int planes)
{
    const TileMap *map = step->map;
    const Rule *rule = map->world.spec.rule;
    Tile *tiles = map->tiles;
    int phase = map->phase;
    Flux change = {0};
    for (size_t i = begin; i < end; i++) {
        Tile *tile = &tiles[map->queue[i]];
        const uint64_t *around[9];
        LIFE_UNROLL
        for (int d = 0; d < 9; d++)
            around[d] = body_cells(tiles[tile->around[d]].body, planes, phase);

        Block next;
        if (tile->ragged)
            ragged_step(map, tile, around, next.words);
        else
            rule_step(rule, around, next.words);
        if (map->world.spec.stats)
            keep_statistics(map, tile, next.words, planes, &change);

        unsigned directions = commit(next.words, body_cells(tile->body, planes, !phase), planes);
        if (tile->edited || (tile->ragged && directions)) {
            directions = ALL_AROUND;
            tile->edited = false;
        }
        if (directions)
            wake(map->awake, tile, directions);
    }
    if (map->world.spec.stats) {
        step->births += change.births;
        step->deaths += change.deaths;
    }
}

/* Two-state rules get a copy of the loop in which the number of planes is a constant. */
LIFE_INLINE void step_any(Step *step, size_t begin, size_t end)
{
    int planes = step->map->world.spec.rule->planes;
    if (planes == 1)
        step_tiles(step, begin, end, 1);
    else
        step_tiles(step, begin, end, planes);
}

static void step_portable(void *step, size_t begin, size_t end)
{
    step_any(step, begin, end);
}

LIFE_TARGET_AVX2 static void step_avx2(void *step, size_t begin, size_t end)
{
    step_any(step, begin, end);
}

void step_queue(TileMap *map, uint32_t count)
{
    const WorldSpec *spec = &map->world.spec;
    Step step = {.map = map};
    pool_run(spec->resources->pool, count, GRAIN,
             spec->rule->isa == ISA_AVX2 ? step_avx2 : step_portable, &step);
    map->births[!map->phase] += step.births;
    map->deaths[!map->phase] += step.deaths;
}
