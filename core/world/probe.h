/* Looking closely at single cells. */
#pragma once

#include "core/world/raster.h"

typedef struct {
    int64_t x, y;
    uint8_t state, next;
    int neighbours; /* that are alive */
    int64_t age;    /* -1 in a world without statistics */
} Probe;

/* For a cell of the grid. */
Probe probe_cell(const World *world, int64_t x, int64_t y);

/* "Alive, 3 rounds old · 4 live neighbours · will die" */
void probe_describe(const Rule *rule, Probe cell, char *text, size_t size);

/* Fills in `next` for the samples of a picture at level 0, except along its border. */
void probe_next_states(const World *world, Viewport viewport, Sample *samples);

/* For such a sample: whether its cell is about to be born or to die. */
static inline bool probe_changes_life(const Rule *rule, Sample sample)
{
    return traits_is_alive(&rule->traits, sample.state) !=
           traits_is_alive(&rule->traits, sample.next);
}
