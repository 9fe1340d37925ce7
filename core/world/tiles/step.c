#include "step.h"

#include "basics.h"
#include "ragged.h"

/* Tiles in a piece of work for one thread: a microsecond or two with the quickest kernels. */
enum { GRAIN = 32 };

typedef struct {
    int64_t births, deaths;
} Flux;

typedef struct {
    TileMap *map;
    bool wakes;
    bool stamps, stamps_ahead;   /* the births of the last step; and of this one with them */
    atomic_llong births, deaths; /* the change in the sums */
} Step;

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

/* The west, middle and east of a row of directions. */
static inline unsigned reached_from(uint64_t row)
{
    return (row << (64 - MAX_BURST) ? 1 : 0) | (row ? 2 : 0) | (row >> (64 - MAX_BURST) ? 4 : 0);
}

/* A branch for each direction could not be predicted, so where there is nobody to wake, the tile
 * wakes itself once more. Threads may set the same byte at the same time. */
LIFE_INLINE void wake(uint8_t *awake, Tile *tile, const Change *change)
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
    uint32_t self = tile->around[SELF];
    LIFE_UNROLL
    for (int i = 0; i < 9; i++) {
        uint32_t other = self ^ ((self ^ tile->around[i]) & (0 - (directions >> i & 1)));
        __atomic_store_n(&awake[other], true, __ATOMIC_RELAXED);
    }
}

/* Harley and Seal's count: two full adders turn four vectors into one of weight four. */
typedef struct {
    LifeVector ones, twos, four_bytes;
} Tallying;

LIFE_INLINE void tally_four(Tallying *tally, const LifeVector bits[4])
{
    LifeSum first = life_add(bits[0], bits[1], tally->ones);
    LifeSum second = life_add(bits[2], bits[3], first.ones);
    LifeSum carries = life_add(first.twos, second.twos, tally->twos);
    *tally =
        (Tallying){second.ones, carries.ones, tally->four_bytes + vector_count_bytes(carries.twos)};
}

LIFE_INLINE int tally_total(const Tallying *tally)
{
    return vector_sum_bytes((tally->four_bytes << 2) + (vector_count_bytes(tally->twos) << 1) +
                            vector_count_bytes(tally->ones));
}

LIFE_INLINE void count_flux(const Ages *ages, const uint64_t *next, int phase, Flux *change)
{
    Tallying born = {{0}, {0}, {0}}, died = born;
    LIFE_UNROLL
    for (int first = 0; first < LIFE_VECTORS; first += 4) {
        LifeVector arrivals[4], departures[4];
        LIFE_UNROLL
        for (int i = 0; i < 4; i++) {
            LifeVector was = block_live_vector(ages->now, ages->planes, first + i);
            LifeVector is = block_live_vector(next, ages->planes, first + i);
            arrivals[i] = is & ~was;
            departures[i] = was & ~is;
        }
        tally_four(&born, arrivals);
        tally_four(&died, departures);
    }
    int *births = &ages->body->births[!phase], *deaths = &ages->body->deaths[!phase];
    change->births -= *births;
    change->deaths -= *deaths;
    change->births += *births = tally_total(&born);
    change->deaths += *deaths = tally_total(&died);
}

LIFE_INLINE void prefetch_plane(const uint64_t *plane)
{
    LIFE_UNROLL
    for (int i = 0; i < PLANE_WORDS; i += 8)
        __builtin_prefetch(plane + i);
}

LIFE_INLINE void step_cells(const TileMap *map, const Tile *tile, const uint64_t *const around[9],
                            uint64_t *next)
{
    if (tile->ragged)
        ragged_step(map, tile, around, next);
    else
        rule_step(map->world.spec.rule, around, next);
}

/* `next` may be where the generation before this one is. */
LIFE_INLINE void step_counting(const Step *step, const Tile *tile, const uint64_t *const around[9],
                               uint64_t *next, int planes, Flux *flux)
{
    Ages ages = tile_ages(step->map, tile);
    ages.planes = planes;
    bool stamps = step->stamps && ages_are_due(&ages);
    Plane born;
    if (stamps) {
        ages_find_newborn(&ages, &born);
        for (int p = 0; p <= EPOCH_BITS; p++)
            prefetch_plane(ages_planes(&ages) + p * PLANE_WORDS);
    }
    step_cells(step->map, tile, around, next);
    if (stamps)
        ages_record(&ages, &born, step->stamps_ahead ? next : NULL);
    count_flux(&ages, next, step->map->phase, flux);
}

/* The processor cannot start on a tile while it does not know where the last one's stores go. So
 * finding the cells, stepping them and waking the neighbours are three loops rather than one. */
LIFE_INLINE void step_piece(const Step *step, const uint32_t *queue, int count, int planes,
                            Flux *flux)
{
    const TileMap *map = step->map;
    Tile *tiles = map->tiles;
    int phase = map->phase;
    const uint64_t *around[GRAIN][9];
    for (int i = 0; i < count; i++) {
        LIFE_UNROLL
        for (int d = 0; d < 9; d++)
            around[i][d] = body_cells(tiles[tiles[queue[i]].around[d]].body, planes, phase);
    }

    Change changes[GRAIN];
    for (int i = 0; i < count; i++) {
        const Tile *tile = &tiles[queue[i]];
        Block aside;
        uint64_t *older = body_cells(tile->body, planes, !phase),
                 *next = step->wakes ? aside.words : older;
        prefetch_plane(older);
        prefetch_plane(around[MIN(i + 1, count - 1)][phase ? 2 : 8]); /* the rest are still warm */
        if (map->world.spec.stats)
            step_counting(step, tile, around[i], next, planes, flux);
        else
            step_cells(map, tile, around[i], next);
        if (next != older)
            commit(next, older, planes, &changes[i]);
    }

    for (int i = 0; step->wakes && i < count; i++)
        wake(map->awake, &tiles[queue[i]], &changes[i]);
}

LIFE_INLINE void step_range(Step *step, size_t begin, size_t end)
{
    const TileMap *map = step->map;
    int planes = map->world.spec.rule->planes;
    Flux flux = {0};
    /* Down the board and then up again, so that each step starts with what is in the cache. */
    for (size_t done = 0; done < end - begin; done += GRAIN) {
        int count = (int)MIN(end - begin - done, GRAIN);
        size_t first = map->phase ? end - done - (size_t)count : begin + done;
        if (planes == 1) /* two-state rules get a copy of the code in which this is a constant */
            step_piece(step, map->queue + first, count, 1, &flux);
        else
            step_piece(step, map->queue + first, count, planes, &flux);
    }
    if (map->world.spec.stats) {
        step->births += flux.births;
        step->deaths += flux.deaths;
    }
}

static void step_portable(void *step, size_t begin, size_t end)
{
    step_range(step, begin, end);
}

LIFE_TARGET_AVX2 static void step_avx2(void *step, size_t begin, size_t end)
{
    step_range(step, begin, end);
}

void step_queue(TileMap *map, uint32_t count, bool is_first, bool is_last)
{
    const WorldSpec *spec = &map->world.spec;
    /* Within a burst, a step from an odd round stamps for the next step too. */
    bool is_odd = map->world.round & 1;
    Step step = {map, is_last, is_first || is_odd, .stamps_ahead = is_odd && !is_last};
    pool_run(spec->resources->pool, count, GRAIN,
             spec->rule->isa == ISA_AVX2 ? step_avx2 : step_portable, &step);
    map->births[!map->phase] += step.births;
    map->deaths[!map->phase] += step.deaths;
}
