/* A world of the HashLife engine, and the square that holds all its cells. */
#pragma once

#include "core/world/engine.h"
#include "core/world/tree/forest.h"

/* The root is centred on the plane's origin. At the least its quarters are blocks, and at the most
 * it is the whole plane. */
enum { MIN_ROOT_LEVEL = BLOCK_LEVEL + 1, MAX_ROOT_LEVEL = MAX_SQUARE_LEVEL };

typedef struct {
    Square square;
    int level;
} Root;

typedef struct {
    World world;
    Forest *forest;
    Root root;
    Pin pin;
} Tree;

/* `world` must be compact. */
static inline Tree *tree_of(World *world)
{
    return (Tree *)world;
}

/* The same cells in a square of twice the side. Takes from the forest's headroom. */
Root tree_widen(Forest *forest, Root root);

/* Whether all life is in the middle square of half the side. */
bool tree_has_margin(const Forest *forest, Root root);

/* The smallest root with the same cells. Takes from the forest's headroom. */
Root tree_trim(Forest *forest, Root root);
