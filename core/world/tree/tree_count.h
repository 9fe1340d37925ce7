/* Counts a tree's cells in time that follows its distinct squares, not its population. */
#pragma once

#include "core/world/engine.h"

bool tree_count(const World *world, CellCounts *counts, Error *error);
