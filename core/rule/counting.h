/* How a rule of range 1 counts its neighbours, found by asking it. Beyond two states this comes
 * from a sample, so it serves to explain a rule to a person, and never to run one. */
#pragma once

#include "core/rule/traits.h"

typedef struct {
    bool ignores_corners; /* it looks only at the four nearest cells */
    bool has_fading;      /* only state 1 counts, as in Generations */

    /* A bit for each number of neighbours. Unless that number alone decides, there are no births.
     */
    unsigned births, survivals;
} Counting;

Counting counting_find(const Law *law, const Traits *traits);

static inline bool counting_takes(const Counting *counting, const Traits *traits, uint8_t state)
{
    return counting->has_fading ? state == 1 : traits_is_alive(traits, state);
}
