/* Looking closely at single cells. */
#pragma once

#include "core/world/raster.h"

enum { PROBE_RANGE = 7, PROBE_SIDE = 2 * PROBE_RANGE + 1 };

typedef struct {
    int64_t x, y;
    uint8_t state, next;
    int neighbours; /* that are alive, among those that count, in the whole range */
    int64_t age;    /* -1 in a world without statistics */

    /* What the rule sees, as far as `shown` cells each way: its range, or PROBE_RANGE if that is
     * less. The cell at (dx, dy) is at [PROBE_RANGE + dy][PROBE_RANGE + dx]. A cell counts if it
     * has weight, is in the same block, or under other rules is looked at. */
    int range, shown;
    uint8_t around[PROBE_SIDE][PROBE_SIDE];
    bool counts[PROBE_SIDE][PROBE_SIDE];

    bool has_sum;
    int32_t sum, total;
} Probe;

/* For a cell of the grid. */
Probe probe_cell(const World *world, int64_t x, int64_t y);

/* "Alive, 3 rounds old · 4 live neighbours · will die" */
void probe_describe(const Rule *rule, Probe cell, char *text, size_t size);

/* Whether the rule looks near enough for a whole picture to be foretold quickly. */
bool probe_can_picture(const Rule *rule);

/* Fills in `next` for the samples of a picture at level 0, except along its border. Where that
 * cannot be done, it gives each its present state. */
void probe_next_states(const World *world, Viewport viewport, Sample *samples);

/* For such a sample: whether its cell is about to be born or to die. */
static inline bool probe_changes_life(const Rule *rule, Sample sample)
{
    return traits_is_alive(&rule->traits, sample.state) !=
           traits_is_alive(&rule->traits, sample.next);
}
