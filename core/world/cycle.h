/* Playing a world that is known to repeat. */
#pragma once

#include "core/world/world.h"

/* Like world_advance for a world expected to repeat every `period` generations from now on. Where
 * that is quicker it plays one period and leaves out the others, and the statistics are still
 * exact. */
bool cycle_advance(World **world, int64_t generations, int64_t period, Task *task);
