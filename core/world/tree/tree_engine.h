/* The HashLife engine: a world on the unbounded plane as one square of a forest. */
#pragma once

#include "core/world/engine.h"

extern const EngineCalls tree_engine;
