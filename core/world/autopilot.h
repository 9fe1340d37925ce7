/* Advances a world with whichever engine turns out to be faster. */
#pragma once

#include "core/world/world.h"

/* May replace *world with one of the other engine, and then its statistics are gone. So that they
 * are not given up for little gain, tiles go on unchallenged for work of `patience` seconds. */
bool autopilot_advance(World **world, int64_t generations, double patience, Task *task);
