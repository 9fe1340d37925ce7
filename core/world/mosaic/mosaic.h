/* Cells on the unbounded plane as chips, under a rule that is a circuit. Chips sleep as tiles do,
 * but are a sixteenth of the size, which suits a pattern that is astir only here and there. It
 * keeps no statistics, and has no cheap copies. */
#pragma once

#include "core/rule/compile/circuit.h"
#include "core/world/mosaic/chip.h"
#include "core/world/spec.h"

/* The first stands in for every chip that does not exist, and is always empty. The second is woken
 * where there is nobody to wake. */
enum { VOID_CHIP, NO_CHIP, FIRST_CHIP };

typedef struct {
    int64_t x, y;   /* in chips */
    uint16_t edits; /* a bit for each neighbour within reach of an edit, and then one for itself */
    bool exists;
    uint32_t next_free;
} ChipPlace;

typedef struct {
    const Circuit *circuit;
    Resources *resources;
    int planes, phase;
    bool has_edits;

    /* One allocation, of `capacity` chips. */
    ChipRows *cells; /* for each chip, the planes of one phase and then of the other */
    Around *around;
    Around *calls; /* by place in the queue: those that its last step wakes */
    ChipPlace *places;
    uint32_t *queue; /* the chips of the last burst */
    uint32_t *slots; /* a hash table of four times the capacity, by position */
    uint8_t *awake;
    uint32_t queued, count, capacity;

    uint32_t first_free, living, tidy_at;
} Mosaic;

/* `rule` must have a circuit, and outlive it. Free it even after a failure. */
bool mosaic_init(Mosaic *mosaic, const Rule *rule, Resources *resources, Error *error);
void mosaic_free(Mosaic *mosaic);

/* Takes out all cells, and keeps the memory. */
void mosaic_clear(Mosaic *mosaic);

size_t mosaic_bytes(const Mosaic *mosaic);

static inline ChipRows *mosaic_cells(const Mosaic *mosaic, uint32_t chip, int phase)
{
    return mosaic->cells + (2 * (size_t)chip + (size_t)phase) * (size_t)mosaic->planes;
}

/* VOID_CHIP if there is none. */
uint32_t mosaic_find(const Mosaic *mosaic, int64_t x, int64_t y);

/* Reverses the bits that are set in `flips`, which has all the planes of a chip. */
bool mosaic_flip(Mosaic *mosaic, int64_t x, int64_t y, const ChipRows *flips, Error *error);

/* Wakes the neighbour in a direction, which is added if it is missing. */
bool mosaic_wake_beside(Mosaic *mosaic, uint32_t chip, int direction, Error *error);

/* Wakes what is within reach of a chip's edits. */
bool mosaic_wake_edited(Mosaic *mosaic, uint32_t chip, Error *error);

/* Drops the empty chips that sleep, if enough have been added since the last time. */
void mosaic_tidy(Mosaic *mosaic);

typedef struct {
    int64_t population, chips;

    /* Of x + y and x - y, over those chips. They hold only within 2^31 of the origin. */
    int64_t least_sum, most_sum, least_difference, most_difference;
} MosaicCounts;

/* The cells that are set in any of the lowest `planes`, and the chips that have some. */
MosaicCounts mosaic_count(const Mosaic *mosaic, int planes);
