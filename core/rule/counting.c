#include "core/rule/counting.h"

#include "core/base/basics.h"

/* A neighbourhood is nine cells in reading order, and a set of its cells has a bit for each. */
enum { SELF = 4, SHAPES = 1 << 9, CORNERS = 0505, SIDES = 0252 };

typedef struct {
    uint8_t cells[9];
} Neighbourhood;

static int sample_count(const Law *law)
{
    return law->definition->states > 2 ? 2 * SHAPES : SHAPES;
}

/* Every shape in the states 0 and 1, and then every shape in two other states. */
static Neighbourhood sample_at(const Law *law, int index)
{
    Neighbourhood sample;
    uint64_t bits = scramble((uint64_t)index), live_states = law->definition->states - 1;
    for (int k = 0; k < 9; k++) {
        uint64_t pick = index < SHAPES ? 0 : bits >> (bits >> k & 1 ? 16 : 32) & 0xFFFF;
        sample.cells[k] = (uint8_t)(index >> k & 1 ? 1 + pick % live_states : 0);
    }
    return sample;
}

/* Each sample has a place of its own, and so its own luck. */
static uint8_t answer(const Law *law, Neighbourhood sample, int index)
{
    return law_answer(law, (Query){sample.cells + SELF, 3, .x = index}).states[0];
}

static bool looks_at(const Law *law, unsigned cells)
{
    for (int i = 0; i < sample_count(law); i++) {
        Neighbourhood whole = sample_at(law, i), cut = whole;
        for (int k = 0; k < 9; k++)
            cut.cells[k] = cells >> k & 1 ? 0 : whole.cells[k];
        if (answer(law, whole, i) != answer(law, cut, i))
            return true;
    }
    return false;
}

static int neighbours_in(Neighbourhood sample, const Counting *counting, const Traits *traits)
{
    int count = 0;
    for (int k = 0; k < 9; k++)
        count += k != SELF && traits_sees(traits, k % 3 - 1, k / 3 - 1) &&
                 !(counting->ignores_corners && CORNERS >> k & 1) &&
                 counting_takes(counting, traits, sample.cells[k]);
    return count;
}

/* False if some number of neighbours leads to life in one sample and not in another. */
static bool find_numbers(Counting *counting, const Law *law, const Traits *traits)
{
    unsigned outcomes[2][2] = {{0}}; /* by whether the cell counts now, and whether it will */
    for (int i = 0; i < sample_count(law); i++) {
        Neighbourhood sample = sample_at(law, i);
        bool counts_now = counting_takes(counting, traits, sample.cells[SELF]);
        if (counts_now || !sample.cells[SELF])
            outcomes[counts_now][counting_takes(counting, traits, answer(law, sample, i))] |=
                1U << neighbours_in(sample, counting, traits);
    }
    counting->births = outcomes[0][1];
    counting->survivals = outcomes[1][1];
    return counting->births && !(outcomes[0][0] & outcomes[0][1]) &&
           !(outcomes[1][0] & outcomes[1][1]);
}

Counting counting_find(const Law *law, const Traits *traits)
{
    if (traits->reach > 1)
        return (Counting){0};
    bool ignores_corners = !looks_at(law, CORNERS) && looks_at(law, SIDES);
    for (int has_fading = 0; traits->is_plain && has_fading < 2; has_fading++) {
        Counting counting = {ignores_corners, .has_fading = has_fading};
        if (find_numbers(&counting, law, traits))
            return counting;
    }
    return (Counting){.ignores_corners = ignores_corners};
}
