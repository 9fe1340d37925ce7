#include "core/world/mosaic/mosaic.h"

#include "core/base/basics.h"

enum { FIRST_CAPACITY = 128, SELF_EDIT = 1 << 8 };

static const int8_t steps[8][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                   {1, 0},   {-1, 1}, {0, 1},  {1, 1}};

static uint32_t *slot_of(const Mosaic *mosaic, int64_t x, int64_t y)
{
    uint64_t hash = ((uint64_t)x * 0xD6E8FEB86659FD93 + (uint64_t)y) * 0x9E3779B97F4A7C15;
    for (uint32_t i = (uint32_t)(hash >> 36);; i++) {
        uint32_t *slot = &mosaic->slots[i & (4 * mosaic->capacity - 1)];
        if (*slot == VOID_CHIP || (mosaic->places[*slot].x == x && mosaic->places[*slot].y == y))
            return slot;
    }
}

uint32_t mosaic_find(const Mosaic *mosaic, int64_t x, int64_t y)
{
    return *slot_of(mosaic, x, y);
}

static void index_chips(Mosaic *mosaic)
{
    memset(mosaic->slots, 0, 4 * sizeof *mosaic->slots * mosaic->capacity);
    for (uint32_t chip = FIRST_CHIP; chip < mosaic->count; chip++)
        if (mosaic->places[chip].exists)
            *slot_of(mosaic, mosaic->places[chip].x, mosaic->places[chip].y) = chip;
}

static size_t cell_bytes(const Mosaic *mosaic)
{
    return 2 * (size_t)mosaic->planes * sizeof(ChipRows);
}

size_t mosaic_bytes(const Mosaic *mosaic)
{
    return mosaic->capacity *
           (cell_bytes(mosaic) + 2 * sizeof(Around) + sizeof(ChipPlace) + 5 * sizeof(uint32_t) + 1);
}

/* Takes the room for an array from `*memory`, and moves the old array there. */
static void *move_array(char **memory, const void *old, size_t each, const Mosaic *from,
                        uint32_t capacity)
{
    void *array = old ? memcpy(*memory, old, from->capacity * each) : *memory;
    *memory += capacity * each;
    return array;
}

static bool grow(Mosaic *mosaic, Error *error)
{
    Mosaic old = *mosaic;
    if (old.capacity >= UINT32_MAX / 64)
        return fail_memory(error);
    uint32_t capacity = mosaic->capacity = MAX(2 * old.capacity, FIRST_CAPACITY);
    char *memory = budget_allocate(&old.resources->budget, FOR_GROWTH, mosaic_bytes(mosaic), error);
    if (!memory) {
        *mosaic = old;
        return false;
    }
    mosaic->cells = move_array(&memory, old.cells, cell_bytes(&old), &old, capacity);
    mosaic->around = move_array(&memory, old.around, sizeof *old.around, &old, capacity);
    mosaic->calls = move_array(&memory, old.calls, sizeof *old.calls, &old, capacity);
    mosaic->places = move_array(&memory, old.places, sizeof *old.places, &old, capacity);
    mosaic->queue = move_array(&memory, old.queue, sizeof *old.queue, &old, capacity);
    mosaic->slots = move_array(&memory, NULL, 4 * sizeof *old.slots, &old, capacity);
    mosaic->awake = move_array(&memory, old.awake, 1, &old, capacity);
    index_chips(mosaic);
    budget_free(old.cells);
    return true;
}

bool mosaic_init(Mosaic *mosaic, const Rule *rule, Resources *resources, Error *error)
{
    *mosaic = (Mosaic){rule->circuit, resources, .planes = rule->planes};
    if (!grow(mosaic, error))
        return false;
    mosaic_clear(mosaic);
    return true;
}

void mosaic_free(Mosaic *mosaic)
{
    budget_free(mosaic->cells);
}

void mosaic_clear(Mosaic *mosaic)
{
    memset(mosaic->awake, 0, mosaic->count);
    mosaic->count = FIRST_CHIP;
    mosaic->queued = mosaic->first_free = mosaic->living = 0;
    mosaic->tidy_at = FIRST_CAPACITY - 32;
    mosaic->has_edits = false;
    index_chips(mosaic);
}

/* VOID_CHIP on failure. */
static uint32_t add_chip(Mosaic *mosaic, int64_t x, int64_t y, Error *error)
{
    if (!mosaic->first_free && mosaic->count == mosaic->capacity && !grow(mosaic, error))
        return VOID_CHIP;
    uint32_t chip = mosaic->first_free ? mosaic->first_free : mosaic->count++;
    if (mosaic->first_free)
        mosaic->first_free = mosaic->places[chip].next_free;
    mosaic->living++;
    mosaic->places[chip] = (ChipPlace){x, y, .exists = true};
    memset(mosaic_cells(mosaic, chip, 0), 0, cell_bytes(mosaic));
    *slot_of(mosaic, x, y) = chip;
    for (int i = 0; i < 8; i++) {
        uint32_t other = mosaic_find(mosaic, x + steps[i][0], y + steps[i][1]);
        mosaic->around[chip][i] = other;
        mosaic->around[other][7 - i] = chip; /* nothing reads those of the void */
    }
    return chip;
}

bool mosaic_wake_beside(Mosaic *mosaic, uint32_t chip, int direction, Error *error)
{
    ChipPlace place = mosaic->places[chip];
    uint32_t other = mosaic->around[chip][direction];
    if (other == VOID_CHIP)
        other =
            add_chip(mosaic, place.x + steps[direction][0], place.y + steps[direction][1], error);
    mosaic->awake[other] = true;
    return other != VOID_CHIP;
}

bool mosaic_wake_edited(Mosaic *mosaic, uint32_t chip, Error *error)
{
    unsigned edits = mosaic->places[chip].edits;
    mosaic->awake[chip] |= edits != 0;
    for (edits &= SELF_EDIT - 1; edits; edits &= edits - 1)
        if (!mosaic_wake_beside(mosaic, chip, __builtin_ctz(edits), error))
            return false;
    return true;
}

bool mosaic_flip(Mosaic *mosaic, int64_t x, int64_t y, const ChipRows *flips, Error *error)
{
    ChipRows any = chip_live(flips, mosaic->planes);
    if (!chip_has_cells(any))
        return true;
    uint32_t chip = mosaic_find(mosaic, x, y);
    if (chip == VOID_CHIP && (chip = add_chip(mosaic, x, y, error)) == VOID_CHIP)
        return false;
    for (int p = 0; p < mosaic->planes; p++)
        mosaic_cells(mosaic, chip, mosaic->phase)[p] ^= flips[p];
    Around reach = chip_reach(any);
    for (int i = 0; i < 8; i++)
        mosaic->places[chip].edits |= (uint16_t)(SELF_EDIT | (reach[i] & 1U << i));
    mosaic->has_edits = true;
    return mosaic_wake_edited(mosaic, chip, error);
}

static bool is_blank(const Mosaic *mosaic, uint32_t chip)
{
    return !chip_has_cells(chip_live(mosaic_cells(mosaic, chip, 0), 2 * mosaic->planes));
}

void mosaic_tidy(Mosaic *mosaic)
{
    if (mosaic->living < mosaic->tidy_at)
        return;
    for (uint32_t chip = mosaic->count; chip-- > FIRST_CHIP;) {
        ChipPlace *place = &mosaic->places[chip];
        if (!place->exists || mosaic->awake[chip] || !is_blank(mosaic, chip))
            continue;
        for (int i = 0; i < 8; i++)
            mosaic->around[mosaic->around[chip][i]][7 - i] = VOID_CHIP;
        *place = (ChipPlace){.next_free = mosaic->first_free};
        mosaic->first_free = chip;
        mosaic->living--;
    }
    index_chips(mosaic);
    mosaic->tidy_at = MAX(2 * mosaic->living, mosaic->capacity / 2) + 32;
}

LIFE_INLINE MosaicCounts count_cells(const Mosaic *mosaic, int planes)
{
    MosaicCounts it = {.least_sum = INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN};
    for (uint32_t chip = FIRST_CHIP; chip < mosaic->count; chip++) {
        LifeVector live = (LifeVector)chip_live(mosaic_cells(mosaic, chip, mosaic->phase), planes);
        if (!vector_or_lanes(live))
            continue;
        ChipPlace place = mosaic->places[chip];
        it.population += __builtin_popcountll(live[0]) + __builtin_popcountll(live[1]) +
                         __builtin_popcountll(live[2]) + __builtin_popcountll(live[3]);
        it.chips++;
        it.least_sum = MIN(it.least_sum, place.x + place.y);
        it.most_sum = MAX(it.most_sum, place.x + place.y);
        it.least_difference = MIN(it.least_difference, place.x - place.y);
        it.most_difference = MAX(it.most_difference, place.x - place.y);
    }
    return it;
}

LIFE_TARGET_AVX2 static MosaicCounts count_avx2(const Mosaic *mosaic, int planes)
{
    return planes == 1 ? count_cells(mosaic, 1) : count_cells(mosaic, planes);
}

MosaicCounts mosaic_count(const Mosaic *mosaic, int planes)
{
    return mosaic->circuit->isa == ISA_AVX2 ? count_avx2(mosaic, planes)
                                            : count_cells(mosaic, planes);
}
