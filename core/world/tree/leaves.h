/* The smallest squares of a tree, whose futures are stepped rather than put together. The dearer a
 * rule, the smaller they are: more of them are then found again, and less is stepped for each. */
#pragma once

#include "core/rule/rule.h"
#include "core/world/square.h"

/* Room for a leaf of any kind. One without life is all zeroes. */
typedef struct {
    alignas(32) char bytes[sizeof(Plate)];
} Leaf;

typedef struct {
    int level;
    size_t bytes, bytes_a_plane; /* a leaf takes the first, and the second for each plane */

    /* From and into the part of a plate whose corner is at (x, y). `unpack` only sets bits. */
    void (*pack)(const Plate *plate, int planes, int x, int y, void *leaf);
    void (*unpack)(const void *leaf, int planes, int x, int y, Plate *plate);

    /* The leaf in the middle of four, so many generations on: from 0 up to the most in which
     * nothing from outside them can reach it. `parity` is that of the generation that they are in.
     */
    void (*advance)(const Rule *rule, const void *const four[4], int generations, int parity,
                    void *middle);
} LeafKind;

extern const LeafKind kernel_leaves, circuit_leaves, cell_leaves;
