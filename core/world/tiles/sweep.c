#include "core/world/tiles/sweep.h"

#include "core/base/basics.h"

/* A large world does not fit the cache, so its tiles take all the steps of a burst while they are
 * in it. They are sorted into bands of rows, and a band can take a step once the bands on either
 * side have had the one before. Two threads share a strip of bands. They start from its ends and
 * go on until they meet, so a slow thread holds nobody up. Where threads meet or part, each step
 * stops a band sooner, and those gaps are filled in afterwards:
 *
 *     step 3   aaaaaaaaa......bbb......cc......ddddd
 *     step 2   aaaaaaaaaa....bbbbb....cccc....dddddd
 *     step 1   aaaaaaaaaaa..bbbbbbb..cccccc..ddddddd
 *     step 0   aaaaaaaaaaaabbbbbbbbbccccccccdddddddd
 *              a ->            <- b c ->        <- d
 */
enum { MAX_BANDS = 1024, MIN_BAND_TILES = 12, MIN_BANDS_A_THREAD = 4, CACHE_BYTES = 1 << 18 };

/* Tiles in a piece of work for one thread: a microsecond or two with the quickest kernels. */
enum { GRAIN = 32, MIN_TILES_FOR_THREADS = 5 * GRAIN };

typedef struct {
    int top, bottom; /* its first and last band */
    atomic_int unclaimed;
} Strip;

typedef struct {
    Step *steps;
    int length, threads;
    bool is_ring; /* the last band may touch the first */
    const uint32_t *tiles;
    int bands;
    uint32_t starts[MAX_BANDS + 2]; /* of each band among the tiles */
    uint8_t taken[MAX_BANDS];       /* how many steps each band has had */
    Strip strips[(MAX_THREADS + 1) / 2];
    uint16_t gaps[MAX_BANDS]; /* the bands that lack the step being filled in */
} Sweep;

static void sort_into_bands(Sweep *sweep, TileMap *map, uint32_t count)
{
    int64_t top = INT64_MAX, bottom = INT64_MIN;
    for (uint32_t i = 0; i < count; i++) {
        int64_t row = map->tiles[map->queue[i]].y;
        top = MIN(top, row);
        bottom = MAX(bottom, row);
    }
    int shift = bit_length((uint64_t)(bottom - top) / CLAMP(count / MIN_BAND_TILES, 1, MAX_BANDS));
    sweep->bands = (int)((bottom - top) >> shift) + 1;

    /* A counting sort. Placing the tiles moves each band's start to where it belongs. */
    uint32_t *starts = memset(sweep->starts, 0, (size_t)(sweep->bands + 2) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++)
        starts[2 + ((map->tiles[map->queue[i]].y - top) >> shift)]++;
    for (int band = 0; band < sweep->bands; band++)
        starts[band + 2] += starts[band + 1];
    for (uint32_t i = 0; i < count; i++)
        map->sorted[starts[1 + ((map->tiles[map->queue[i]].y - top) >> shift)]++] = map->queue[i];
    sweep->tiles = map->sorted;
}

/* Whether the bands are small enough to keep every thread busy. */
static bool is_divisible(const Sweep *sweep, uint32_t count)
{
    uint32_t most = count / (uint32_t)(MIN_BANDS_A_THREAD * sweep->threads);
    for (int band = 0; band < sweep->bands; band++)
        if (sweep->starts[band + 1] - sweep->starts[band] > most)
            return false;
    return true;
}

/* Gives each thread about as many tiles. The last of an odd number has a strip to itself. */
static void cut_strips(Sweep *sweep, uint32_t count)
{
    for (int thread = 0, band = 0; thread < sweep->threads; thread += 2) {
        uint64_t share = (uint64_t)count * (uint64_t)(thread + 2) / (uint64_t)sweep->threads;
        int top = band;
        while (band < sweep->bands && sweep->starts[band] + sweep->starts[band + 1] <= 2 * share)
            band++;
        sweep->strips[thread / 2] = (Strip){top, band - 1, band - top};
    }
}

static void step_band(Sweep *sweep, int band)
{
    step_tiles(&sweep->steps[sweep->taken[band]++], sweep->tiles + sweep->starts[band],
               sweep->starts[band + 1] - sweep->starts[band]);
}

static void sweep_strips(void *context, size_t begin, size_t end)
{
    Sweep *sweep = context;
    for (size_t thread = begin; thread < end; thread++) {
        Strip *strip = &sweep->strips[thread / 2];
        int origin = thread % 2 ? strip->bottom : strip->top, heading = thread % 2 ? -1 : 1;
        int behind = origin - heading;
        bool has_neighbour = sweep->is_ring || (behind >= 0 && behind < sweep->bands);
        for (int front = 0; strip->unclaimed-- > 0; front++)
            for (int step = 0; step < sweep->length; step++)
                if (front - step >= (has_neighbour ? step : 0))
                    step_band(sweep, origin + heading * (front - step));
    }
}

static void step_gaps(void *context, size_t begin, size_t end)
{
    Sweep *sweep = context;
    for (size_t i = begin; i < end; i++)
        step_band(sweep, sweep->gaps[i]);
}

static void fill_gaps(Sweep *sweep, Pool *pool, int step)
{
    size_t count = 0;
    for (int band = 0; band < sweep->bands; band++)
        if (sweep->taken[band] == step)
            sweep->gaps[count++] = (uint16_t)band;
    pool_run(pool, count, 1, step_gaps, sweep);
}

static void step_queued(void *context, size_t begin, size_t end)
{
    Step *step = context;
    step_tiles(step, step->map->queue + begin, end - begin);
}

void sweep_burst(TileMap *map, uint32_t count, Step *steps, int length)
{
    WorldSpec spec = map->world.spec;
    Pool *pool = count >= MIN_TILES_FOR_THREADS ? spec.resources->pool : NULL;
    Sweep sweep;
    sweep.steps = steps;
    sweep.length = length;
    sweep.is_ring = spec.grid.wraps && spec.grid.height;
    sweep.threads = pool_threads(pool);
    if (length > 1 && count * body_bytes(spec, 0) / (size_t)sweep.threads > CACHE_BYTES) {
        sort_into_bands(&sweep, map, count);
        if (is_divisible(&sweep, count)) {
            cut_strips(&sweep, count);
            memset(sweep.taken, 0, (size_t)sweep.bands);
            pool_run(pool, (size_t)sweep.threads, 1, sweep_strips, &sweep);
            for (int step = 1; step < length; step++)
                fill_gaps(&sweep, pool, step);
            return;
        }
    }
    for (int i = 0; i < length; i++)
        pool_run(pool, count, GRAIN, step_queued, &steps[i]);
}
