/* Playing a world that is known to repeat. */
#pragma once

#include "core/world/world.h"

/* Like world_advance for a world expected to repeat every `period` generations from now on. Where
 * that is quicker it plays one period and leaves out the others, and the statistics are still
 * exact. */
bool cycle_advance(World **world, int64_t generations, int64_t period, Task *task);

/* The same where no period is known. It looks out for one on the way, which takes a small part of
 * the time. The rule must not be random. */
bool cycle_seek(World **world, int64_t generations, Task *task);
