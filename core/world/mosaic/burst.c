#include "core/world/mosaic/burst.h"

#include "core/base/basics.h"
#include "core/world/awake.h"

/* Chips in one run of the circuit, and in a piece of work for one thread. */
enum { PIECE = LIFE_VECTORS, GRAIN = 16 * PIECE, MIN_CHIPS_FOR_THREADS = 8 * GRAIN };

typedef struct {
    Mosaic *mosaic;
    const ChipRows *now; /* those of chip 0 that it starts from */
    ChipRows *older;     /* and that it writes over */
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
    const ChipRows *now = step->now;
    ChipRows *older = step->older;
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
    for (size_t i = 0, chip = queue[0], following; i < count; i++, chip = following) {
        following = queue[i + 1]; /* read ahead, as in answer_calls */
        ChipRows changes = {0}, *cells = older + chip * size;
        Around around = mosaic.around[chip];
        for (int p = 0; p < planes; p++) {
            changes |= cells[p] ^ next[p][i];
            cells[p] = next[p][i];
        }
        if (wakes) {
            Around reach = chip_reach(changes);
            mosaic.calls[first + i] = (around & reach) | (NO_CHIP & ~reach);
            mosaic.awake[chip] = chip_has_cells(changes);
        }
    }
}

LIFE_INLINE void step_chips(const Step *step, size_t begin, size_t end, int planes, int sights)
{
    for (size_t first = begin; first < end; first += PIECE)
        if (step->wakes)
            step_piece(step, first, MIN(end - first, PIECE), planes, sights, true);
        else
            step_piece(step, first, MIN(end - first, PIECE), planes, sights, false);
}

static void step_portable(void *step, size_t begin, size_t end)
{
    const Mosaic *mosaic = ((const Step *)step)->mosaic;
    step_chips(step, begin, end, mosaic->planes, mosaic->circuit->gates.sight_count);
}

/* The commonest rules get copies of the code in which their sizes are constants. */
LIFE_TARGET_AVX2 static void step_two_states(void *step, size_t begin, size_t end)
{
    step_chips(step, begin, end, 1, 1);
}

LIFE_TARGET_AVX2 static void step_more_states(void *step, size_t begin, size_t end)
{
    const Mosaic *mosaic = ((const Step *)step)->mosaic;
    int sights = mosaic->circuit->gates.sight_count;
    if (mosaic->planes == 2)
        step_chips(step, begin, end, 2, sights);
    else if (mosaic->planes == 3)
        step_chips(step, begin, end, 3, sights);
    else
        step_chips(step, begin, end, mosaic->planes, sights);
}

static PoolWork *work_for(const Circuit *circuit)
{
    if (circuit->isa != ISA_AVX2)
        return step_portable;
    return circuit->gates.planes == 1 && circuit->gates.sight_count == 1 ? step_two_states
                                                                         : step_more_states;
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

typedef uint64_t TwoCalls __attribute__((may_alias));

/* Some processors hold a load back until the addresses of all earlier stores are known. So each
 * chip's calls are read a turn ahead, and the void is not looked at to see whether it was called:
 * taking 1 from its number sets the top bit, which no other has. */
static bool answer_calls(Mosaic *mosaic, Error *error)
{
    uint8_t *awake = mosaic->awake;
    const TwoCalls *calls = (const TwoCalls *)mosaic->calls;
    uint64_t next[4] = {calls[0], calls[1], calls[2], calls[3]};
    for (size_t place = 0, count = mosaic->queued; place < count; place++) {
        uint64_t now[4], borrows = 0;
        LIFE_UNROLL
        for (size_t i = 0; i < 4; i++) {
            now[i] = next[i];
            next[i] = calls[4 * (place + 1) + i];
        }
        LIFE_UNROLL
        for (int i = 0; i < 4; i++) {
            awake[(uint32_t)now[i]] = awake[now[i] >> 32] = true;
            borrows |= now[i] - 0x100000001;
        }
        if (!(borrows & 0x8000000080000000))
            continue;
        if (!add_missing(mosaic, (uint32_t)place, error))
            return false;
        awake = mosaic->awake;
        calls = (const TwoCalls *)mosaic->calls;
    }
    awake[NO_CHIP] = false;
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
    PoolWork *work = work_for(mosaic->circuit);
    for (int i = 0; i < length; i++, mosaic->phase ^= 1) {
        Step step = {mosaic, mosaic_cells(mosaic, 0, mosaic->phase),
                     mosaic_cells(mosaic, 0, !mosaic->phase), i == length - 1};
        if (mosaic->queued < MIN_CHIPS_FOR_THREADS)
            work(&step, 0, mosaic->queued);
        else
            pool_run(mosaic->resources->pool, mosaic->queued, GRAIN, work, &step);
    }
    return answer_calls(mosaic, error) && (!mosaic->has_edits || settle_edits(mosaic, error))
               ? length
               : 0;
}
