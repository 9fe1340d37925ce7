/* How old each cell is and how many have been born, at no cost to a tile that sleeps.
 *
 * A cell carries a stamp, the round at which it was 0 rounds old, so growing older changes nothing.
 * The stamps are bit planes. Three things keep them cheap:
 *
 * - Births are recorded late. A cell that is alive now but not in the tile's other phase was born
 *   in the last step, whether the tile was awake for it or is a sleeping blinker.
 * - No cell is born in two steps running, so one pass records the births of both.
 * - The high bits are the same for a whole epoch of eight rounds. A step writes only the three low
 *   planes and marks its cells in a plane of fresh ones, which is merged in when the epoch ends.
 */
#pragma once

#include "core/world/tiles/body.h"

enum { EPOCH_BITS = 3 };

/* One tile's ages. `before` is NULL if the births of the last step are already recorded. */
typedef struct {
    Body *body;
    int planes;
    const uint64_t *now, *before;
    int64_t round;
} Ages;

/* Plane 0 is the fresh cells, and plane 1 + k is bit k of the stamps. */
static inline uint64_t *ages_planes(const Ages *ages)
{
    return body_changes(ages->body, ages->planes, ages->body->change_planes);
}

LIFE_INLINE LifeVector ages_newborn(const Ages *ages, int i)
{
    return block_live_vector(ages->now, ages->planes, i) &
           ~block_live_vector(ages->before, ages->planes, i);
}

/* `bits`, with those under `mask` replaced by bit `k` of `value`. */
LIFE_INLINE LifeVector ages_overwrite(LifeVector bits, LifeVector mask, int64_t value, int k)
{
    return (bits & ~mask) | (mask & (0 - (uint64_t)(value >> k & 1)));
}

/* Sets or clears the bits of a plane that are under `mask`. */
LIFE_INLINE void ages_mark(uint64_t *plane, const uint64_t *mask, bool bit)
{
    if (bit) {
        LIFE_UNROLL
        for (int i = 0; i < LIFE_VECTORS; i++)
            life_store(plane, 0, i, life_load(plane, 0, i) | life_load(mask, 0, i));
        return;
    }
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++)
        life_store(plane, 0, i, life_load(plane, 0, i) & ~life_load(mask, 0, i));
}

LIFE_INLINE void ages_end_epoch(const Ages *ages)
{
    uint64_t *planes = ages_planes(ages);
    int64_t stamp = ages->body->epoch << EPOCH_BITS;
    /* Stamps only grow, so the bits above this one's highest are clear in every cell. */
    for (int k = EPOCH_BITS; stamp >> k; k++)
        ages_mark(planes + (1 + k) * PLANE_WORDS, planes, stamp >> k & 1);
    ages_mark(planes, planes, false);
}

LIFE_INLINE void ages_find_newborn(const Ages *ages, Plane *born)
{
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++)
        life_store(born->words, 0, i, ages_newborn(ages, i));
}

/* Stamps the cells that were `born` in the last step, and adds to them and stamps those born in the
 * step to `next`. Unless the round is odd, so that the two stamps differ only in their lowest bit,
 * `next` must be `now`. */
LIFE_INLINE void ages_record(const Ages *ages, Plane *born, const uint64_t *next)
{
    int64_t stamp = ages->round - 1;
    if (ages->body->epoch != stamp >> EPOCH_BITS) {
        ages_end_epoch(ages);
        ages->body->epoch = stamp >> EPOCH_BITS;
    }
    uint64_t *planes = ages_planes(ages);
    const uint64_t *now = ages->now;
    UNROLL(2)
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeVector first = life_load(born->words, 0, i);
        LifeVector second =
            block_live_vector(next, ages->planes, i) & ~block_live_vector(now, ages->planes, i);
        LifeVector both = first | second;
        life_store(born->words, 0, i, both);
        life_store(planes, 0, i, life_load(planes, 0, i) | both);
        life_store(planes, 1, i, ages_overwrite(life_load(planes, 1, i), first, stamp, 0) | second);
        for (int k = 1; k < EPOCH_BITS; k++)
            life_store(planes, 1 + k, i,
                       ages_overwrite(life_load(planes, 1 + k, i), both, stamp, k));
    }
}

/* The births after round `from` and up to round `to`, in a tile that has slept through all of them
 * but the first. */
Count ages_births(const Ages *ages, int64_t from, int64_t to);

/* Makes the stamps complete in themselves, as an edit needs them to be. */
void ages_settle(const Ages *ages);

/* After ages_settle: gives cells the patch's stamps, or else makes them 0 rounds old. */
void ages_stamp(const Ages *ages, const Plane *cells, const Patch *patch);

/* Bit `k` of every live cell's stamp. */
void ages_read(const Ages *ages, int k, uint64_t *plane);

/* The lowest stamp of a live cell, or `limit` if none is lower. */
int64_t ages_earliest(const Ages *ages, int64_t limit);
