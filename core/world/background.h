/* Under a rule with B0, a bounded grid holds true states, and the plane holds each cell's
 * difference from the background. While the background is alive, cells that go from one to the
 * other flip. */
#pragma once

#include "core/world/world.h"

/* The area in which they do: the bounded grid's, or else an empty one. */
Area background_flipped_area(Rule *rule, int64_t generation, Grid from, Grid to);

/* Makes the live cells of such an area dead, and the dead ones alive. It may fail half way. */
bool background_flip(World *world, Area area, Task *task);
