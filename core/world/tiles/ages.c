#include "core/world/tiles/ages.h"

#include "core/base/basics.h"

static int count_arrivals(const uint64_t *from, const uint64_t *to, int planes)
{
    Plane arrivals;
    for (int i = 0; i < LIFE_VECTORS; i++)
        life_store(arrivals.words, 0, i,
                   block_live_vector(to, planes, i) & ~block_live_vector(from, planes, i));
    return block_population(arrivals.words, 1);
}

Count ages_births(const Ages *ages, int64_t from, int64_t to)
{
    if (from == to)
        return 0;
    /* Counting back from the round, the steps led into `now` and into `before` by turns. */
    int64_t into_now = (ages->round - from + 1) / 2 - (ages->round - to + 1) / 2;
    int64_t into_before = to - from - into_now;
    Count births = (Count)into_now * count_arrivals(ages->before, ages->now, ages->planes);
    if (into_before)
        births += (Count)into_before * count_arrivals(ages->now, ages->before, ages->planes);
    return births;
}

void ages_settle(const Ages *ages)
{
    if (ages->before) {
        Plane born;
        ages_find_newborn(ages, &born);
        ages_record(ages, &born, ages->now);
    }
    ages_end_epoch(ages);
}

void ages_stamp(const Ages *ages, const Plane *cells, const Patch *patch)
{
    uint64_t *planes = ages_planes(ages);
    for (int k = 0; k < ages->body->stamp_planes; k++)
        for (int i = 0; i < LIFE_VECTORS; i++) {
            LifeVector mask = life_load(cells->words, 0, i);
            LifeVector bits = ages_overwrite(life_load(planes, 1 + k, i), mask,
                                             patch->stamps ? 0 : ages->round, k);
            if (patch->stamps && k < patch->stamp_planes)
                bits |= life_load(patch->stamps, k, i) & mask;
            life_store(planes, 1 + k, i, bits);
        }
}

void ages_read(const Ages *ages, int k, uint64_t *plane)
{
    const uint64_t *planes = ages_planes(ages);
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeVector bits = {0};
        if (k < ages->body->stamp_planes)
            bits = life_load(planes, 1 + k, i);
        if (k >= EPOCH_BITS)
            bits = ages_overwrite(bits, life_load(planes, 0, i), ages->body->epoch, k - EPOCH_BITS);
        if (ages->before)
            bits = ages_overwrite(bits, ages_newborn(ages, i), ages->round - 1, k);
        life_store(plane, 0, i, bits);
    }
}

/* From the top bit down, keeps the cells that have a 0 there whenever any has. */
int64_t ages_earliest(const Ages *ages, int64_t limit)
{
    Plane candidates = block_live(ages->now, ages->planes), zeros;
    if (block_is_empty(candidates.words, 1))
        return limit;
    int64_t earliest = 0;
    for (int k = bit_length((uint64_t)ages->round) - 1; k >= 0 && earliest < limit; k--) {
        ages_read(ages, k, zeros.words);
        for (int i = 0; i < PLANE_WORDS; i++)
            zeros.words[i] = candidates.words[i] & ~zeros.words[i];
        if (block_is_empty(zeros.words, 1))
            earliest |= INT64_C(1) << k;
        else
            candidates = zeros;
    }
    return MIN(earliest, limit);
}
