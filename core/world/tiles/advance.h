/* From generation to generation: what has to happen around each step. */
#pragma once

#include "core/world/engine.h"

bool advance_tiles(World *world, int64_t generations, Task *task);
