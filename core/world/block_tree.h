/* The quadtree over the blocks of a world on the plane, without building it. */
#pragma once

#include "core/world/square.h"
#include "core/world/world.h"

/* As quadtree_walk. */
bool block_tree_walk(const World *world, SquareNumberer *number, void *context, Task *task);
