#include "core/world/mosaic/burst.h"

#include "core/base/basics.h"
#include "core/world/awake.h"

/* Chips in one run of the circuit, and in a piece of work for one thread. */
enum { PIECE = LIFE_VECTORS, GRAIN = 16 * PIECE, MIN_CHIPS_FOR_THREADS = 8 * GRAIN };

typedef struct {
    Mosaic *mosaic;
    int phase; /* of the cells that it starts from */
    bool wakes;
} Step;

/* A chip's cells, and for each its west and its east neighbour. */
typedef struct {
    ChipRows at[3];
} Three;

LIFE_INLINE Three three_of(const ChipRows *west, const ChipRows *self, const ChipRows *east,
                           int planes, unsigned state)
{
    const ChipRows *chips[3] = {west, self, east};
    ChipRows seen[3];
    for (int i = 0; i < 3; i++)
        seen[i] = (ChipRows)gates_pick_out((const LifeVector *)chips[i], 1, planes, state);
    return (Three){{seen[1] << 1 | seen[0] >> 15, seen[1], seen[1] >> 1 | seen[2] << 15}};
}

/* Lays out the rows of one chip as a GateRun wants them. `cells` is that of chip 0. */
LIFE_INLINE void gather(const Gates *gates, const ChipRows *cells, uint32_t chip,
                        const uint32_t around[8], int planes, int sights, ChipRows *rows)
{
#define CHIP(number) (cells + (size_t)(number)*2 * (size_t)planes)
    for (int sight = 0; sight < sights; sight++, rows += 3) {
        unsigned state = gates->sights[sight];
        Three north = three_of(CHIP(around[0]), CHIP(around[1]), CHIP(around[2]), planes, state);
        Three here = three_of(CHIP(around[3]), CHIP(chip), CHIP(around[4]), planes, state);
        Three south = three_of(CHIP(around[5]), CHIP(around[6]), CHIP(around[7]), planes, state);
        LIFE_UNROLL
        for (int i = 0; i < 3; i++) {
            rows[i] = SHUFFLE(north.at[i], here.at[i], 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
                              26, 27, 28, 29, 30);
            rows[3 * sights + i] = here.at[i];
            rows[6 * sights + i] = SHUFFLE(here.at[i], south.at[i], 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
                                           11, 12, 13, 14, 15, 16);
        }
    }
#undef CHIP
}

LIFE_INLINE void step_piece(const Step *step, size_t first, size_t count, int planes, int sights,
                            bool wakes)
{
    const Mosaic mosaic = *step->mosaic;
    const uint32_t *queue = mosaic.queue + first;
    const ChipRows *now = mosaic.cells + step->phase * planes;
    ChipRows *older = mosaic.cells + !step->phase * planes;
    ChipRows rows[PIECE * 9 * MAX_SIGHTS], own[MAX_PLANES][PIECE], next[MAX_PLANES][PIECE];
    size_t stride = 9 * (size_t)sights, size = 2 * (size_t)planes;
    for (size_t i = 0; i < count; i++) {
        gather(&mosaic.circuit->gates, now, queue[i], (const uint32_t *)&mosaic.around[queue[i]],
               planes, sights, rows + i * stride);
        for (int p = 0; p < planes; p++)
            own[p][i] = now[queue[i] * size + (size_t)p];
    }
    circuit_run(mosaic.circuit, (GateRun){(LifeVector *)rows, (LifeVector *)own, (LifeVector *)next,
                                          stride, count});
    for (size_t i = 0; i < count; i++) {
        ChipRows changes = {0}, *cells = older + queue[i] * size;
        for (int p = 0; p < planes; p++) {
            changes |= cells[p] ^ next[p][i];
            cells[p] = next[p][i];
        }
        if (wakes) {
            Around reach = chip_reach(changes);
            mosaic.calls[first + i] = (mosaic.around[queue[i]] & reach) | (NO_CHIP & ~reach);
            mosaic.awake[queue[i]] = chip_has_cells(changes);
        }
    }
}

/* The commonest rules get copies of the code in which their sizes are constants. */
LIFE_INLINE void step_chips(const Step *step, size_t begin, size_t end)
{
    int planes = step->mosaic->planes, sights = step->mosaic->circuit->gates.sight_count;
    for (size_t first = begin; first < end; first += PIECE) {
        size_t count = MIN(end - first, PIECE);
        if (planes == 1 && sights == 1 && !step->wakes)
            step_piece(step, first, count, 1, 1, false);
        else if (planes == 1 && sights == 1)
            step_piece(step, first, count, 1, 1, true);
        else if (planes == 2)
            step_piece(step, first, count, 2, sights, step->wakes);
        else if (planes == 3)
            step_piece(step, first, count, 3, sights, step->wakes);
        else
            step_piece(step, first, count, planes, sights, step->wakes);
    }
}

static void step_portable(void *step, size_t begin, size_t end)
{
    step_chips(step, begin, end);
}

LIFE_TARGET_AVX2 static void step_avx2(void *step, size_t begin, size_t end)
{
    step_chips(step, begin, end);
}

static bool add_missing(Mosaic *mosaic, uint32_t place, Error *error)
{
    mosaic->awake[VOID_CHIP] = false;
    for (int i = 0; i < 8; i++)
        if (mosaic->calls[place][i] == VOID_CHIP &&
            !mosaic_wake_beside(mosaic, mosaic->queue[place], i, error))
            return false;
    return true;
}

/* A call for a chip that is missing wakes the void. */
static bool answer_calls(Mosaic *mosaic, Error *error)
{
    for (uint32_t place = 0; place < mosaic->queued; place++) {
        const uint32_t *calls = (const uint32_t *)&mosaic->calls[place];
        uint8_t *awake = mosaic->awake;
        uint32_t least = NO_CHIP;
        LIFE_UNROLL
        for (int i = 0; i < 8; i++) {
            uint32_t chip = calls[i];
            awake[chip] = true;
            least = MIN(least, chip);
        }
        if (least == VOID_CHIP && !add_missing(mosaic, place, error))
            return false;
    }
    mosaic->awake[NO_CHIP] = false;
    return true;
}

/* The other phase of an edited chip is not the generation before, so it takes one more step. */
static bool settle_edits(Mosaic *mosaic, Error *error)
{
    for (uint32_t place = 0; place < mosaic->queued; place++) {
        if (!mosaic_wake_edited(mosaic, mosaic->queue[place], error))
            return false;
        mosaic->places[mosaic->queue[place]].edits = 0;
    }
    mosaic->has_edits = false;
    return true;
}

int64_t mosaic_burst(Mosaic *mosaic, int64_t wanted, Error *error)
{
    mosaic_tidy(mosaic);
    mosaic->queued = awake_enqueue(mosaic->awake, mosaic->count, mosaic->queue);
    if (!mosaic->queued) {
        mosaic->phase ^= (int)(wanted & 1);
        return wanted;
    }
    int length = mosaic->has_edits ? 1 : (int)MIN(wanted, CHIP_BURST);
    PoolWork *work = mosaic->circuit->isa == ISA_AVX2 ? step_avx2 : step_portable;
    for (int i = 0; i < length; i++, mosaic->phase ^= 1) {
        Step step = {mosaic, mosaic->phase, i == length - 1};
        if (mosaic->queued < MIN_CHIPS_FOR_THREADS)
            work(&step, 0, mosaic->queued);
        else
            pool_run(mosaic->resources->pool, mosaic->queued, GRAIN, work, &step);
    }
    return answer_calls(mosaic, error) && (!mosaic->has_edits || settle_edits(mosaic, error))
               ? length
               : 0;
}
