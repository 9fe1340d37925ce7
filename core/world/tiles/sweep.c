#include "sweep.h"

#include "basics.h"

/* A large world does not fit the cache, so its tiles take all the steps of a burst while they are
 * in it. They are sorted into bands of rows, and a band can take a step once the bands on either
 * side have had the one before. Each thread has a strip of bands, down which the steps follow one
 * another. At its ends each step stops a band sooner, and the seams are filled in afterwards:
 *
 *     step 3   aaaaaaa......bbbbbbb
 *     step 2   aaaaaaaa....bbbbbbbb      a, b: two strips
 *     step 1   aaaaaaaaa..bbbbbbbbb      dots: their seam
 *     step 0   aaaaaaaaaabbbbbbbbbb
 */
enum {
    MAX_BANDS = 1024,
    MIN_BAND_TILES = 12,
    MIN_STRIP_BANDS = 2 * MAX_BURST - 1,
    CACHE_BYTES = 1 << 18
};

/* Tiles in a piece of work for one thread: a microsecond or two with the quickest kernels. */
enum { GRAIN = 32, MIN_TILES_FOR_THREADS = 5 * GRAIN };

typedef struct {
    Step *steps;
    int length;
    const uint32_t *tiles;
    uint32_t starts[MAX_BANDS + 2]; /* of each band among the tiles */
    int cuts[MAX_THREADS + 1];      /* the first band of each strip */
    int bands, strips;
} Sweep;

/* A grid whose top is joined to its bottom is folded in half, which brings the two together. */
static int64_t folded_row(const TileMap *map, uint32_t index)
{
    Grid grid = map->world.spec.grid;
    int64_t y = map->tiles[index].y;
    return grid.height && grid.wraps ? MIN(y, (grid.height - 1) / BLOCK_SIDE - y) : y;
}

static void sort_into_bands(Sweep *sweep, TileMap *map, uint32_t count)
{
    int64_t top = INT64_MAX, bottom = INT64_MIN;
    for (uint32_t i = 0; i < count; i++) {
        int64_t row = folded_row(map, map->queue[i]);
        top = MIN(top, row);
        bottom = MAX(bottom, row);
    }
    int shift = bit_length((uint64_t)(bottom - top) / CLAMP(count / MIN_BAND_TILES, 1, MAX_BANDS));
    sweep->bands = (int)((bottom - top) >> shift) + 1;

    /* A counting sort. Placing the tiles moves each band's start to where it belongs. */
    uint32_t *starts = memset(sweep->starts, 0, (size_t)(sweep->bands + 2) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++)
        starts[2 + ((folded_row(map, map->queue[i]) - top) >> shift)]++;
    for (int band = 0; band < sweep->bands; band++)
        starts[band + 2] += starts[band + 1];
    for (uint32_t i = 0; i < count; i++)
        map->sorted[starts[1 + ((folded_row(map, map->queue[i]) - top) >> shift)]++] =
            map->queue[i];
    sweep->tiles = map->sorted;
}

/* Gives the strips about as many tiles each. False if one would be too short for its seams. */
static bool cut_strips(Sweep *sweep, uint32_t count)
{
    sweep->cuts[0] = 0;
    for (int strip = 1, band = 0; strip <= sweep->strips; strip++) {
        uint64_t share = (uint64_t)count * (uint64_t)strip / (uint64_t)sweep->strips;
        while (band < sweep->bands && sweep->starts[band] + sweep->starts[band + 1] <= 2 * share)
            band++;
        sweep->cuts[strip] = band;
        if (band - sweep->cuts[strip - 1] < MIN_STRIP_BANDS)
            return false;
    }
    return true;
}

static void step_bands(const Sweep *sweep, int step, int first, int end)
{
    step_tiles(&sweep->steps[step], sweep->tiles + sweep->starts[first],
               sweep->starts[end] - sweep->starts[first]);
}

static void sweep_strips(void *context, size_t begin, size_t end)
{
    const Sweep *sweep = context;
    for (size_t strip = begin; strip < end; strip++) {
        int top = sweep->cuts[strip], bottom = sweep->cuts[strip + 1];
        for (int front = top; front < bottom + sweep->length; front++)
            for (int step = 0, band = front; step < sweep->length; step++, band--)
                if (band >= top + (top ? step : 0) &&
                    band < bottom - (bottom < sweep->bands ? step : 0))
                    step_bands(sweep, step, band, band + 1);
    }
}

static void fill_seams(void *context, size_t begin, size_t end)
{
    const Sweep *sweep = context;
    for (size_t seam = begin; seam < end; seam++)
        for (int step = 1, cut = sweep->cuts[seam + 1]; step < sweep->length; step++)
            step_bands(sweep, step, cut - step, cut + step);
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
    sweep.strips = pool_threads(pool);
    if (length > 1 && count * world_block_bytes(spec) / (size_t)sweep.strips > CACHE_BYTES) {
        sort_into_bands(&sweep, map, count);
        if (cut_strips(&sweep, count)) {
            pool_run(pool, (size_t)sweep.strips, 1, sweep_strips, &sweep);
            pool_run(pool, (size_t)sweep.strips - 1, 1, fill_seams, &sweep);
            return;
        }
    }
    for (int i = 0; i < length; i++)
        pool_run(pool, count, GRAIN, step_queued, &steps[i]);
}
