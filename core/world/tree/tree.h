/* The HashLife engine: a world on the unbounded plane as one square of a forest. */
#pragma once

#include "core/world/engine.h"
#include "core/world/tree/forest.h"

/* The root is centred on the plane's origin. At the least its quarters are blocks, and at the most
 * it is the whole plane. */
enum { MIN_ROOT_LEVEL = BLOCK_LEVEL + 1, MAX_ROOT_LEVEL = 63 };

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

extern const EngineCalls tree_engine;

/* `world` must have ENGINE_HASHLIFE. */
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

/* Gives an empty tree world the cells of another, whose rule may differ. */
bool tree_transplant(World *target, const World *source, Error *error);
