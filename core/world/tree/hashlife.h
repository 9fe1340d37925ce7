/* Gosper's HashLife: the future of each distinct square is worked out once. */
#pragma once

#include "core/world/engine.h"

bool hashlife_advance(World *world, int64_t generations, Task *task);
