/* A world as a quadtree, for the files that store one. Going through the cells instead could take
 * for ever. The root is centred on the plane's origin. */
#pragma once

#include "core/world/square.h"
#include "core/world/world.h"

/* An empty world on the plane, to be built from its squares. Where the spec does not allow such a
 * world, it is a draft with another `engine` in its spec, and must be converted once it is built.
 */
World *quadtree_new(WorldSpec spec, int64_t generation, Error *error);

/* The squares stay valid until the root is set. Nothing else may be done to the world till then. */
bool quadtree_add_plate(World *world, const Plate *plate, Square *square, Error *error);
bool quadtree_add_node(World *world, const Square quarters[4], Square *square, Error *error);
bool quadtree_set_root(World *world, Square square, int level, Error *error);

/* Shows the squares of any world that have life in them, each after its quarters. Unless the world
 * is compact, one that occurs several times is shown as often. */
bool quadtree_walk(World *world, SquareNumberer *number, void *context, Task *task);
