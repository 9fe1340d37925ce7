/* Counts a tree's cells in time that follows its distinct squares, not its population. */
#pragma once

#include "engine.h"

bool tree_census(const World *world, Census *census, Error *error);
