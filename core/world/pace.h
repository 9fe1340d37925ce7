/* Running a world on the engine that suits the work. A spec that names an engine is obeyed. */
#pragma once

#include "core/world/world.h"

typedef enum {
    PACE_STEADY, /* so that it can be watched and counted, unless the pattern is too large */
    PACE_AUTO,   /* however it gets there first */
    PACE_LEAP,   /* in great strides, where the rule and the grid allow */
} Pace;

/* Moves a world to the engine for a pace. False if it stays as it is, which is no failure. A world
 * that comes to be watched begins to keep statistics if `stats` says so. */
bool pace_suit(World **world, Pace pace, bool stats, Task *task);

/* A copy for looking into the future at a pace, on any engine and without statistics. */
World *pace_scout(World *world, Pace pace, Task *task);

typedef struct {
    Pace pace;
    double patience; /* seconds of work for which PACE_AUTO would rather keep the statistics */
    int64_t period;  /* at which the world is expected to repeat from now on, or 0 */
} Itinerary;

/* Like world_advance, but it may replace *world. */
bool pace_advance(World **world, int64_t generations, Itinerary itinerary, Task *task);

/* What to ask for in place of `wish` where the statistics must never be given up. */
Engine pace_engine_for_statistics(Engine wish);
