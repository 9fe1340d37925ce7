/* The tile engine: a sparse set of 64 x 64 tiles, of which only those that change are stepped. */
#pragma once

#include "core/world/engine.h"

extern const EngineCalls tile_engine;
