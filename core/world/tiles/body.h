/* What a tile holds. Copies of a world share a body until one of them writes to it.
 *
 * `words` has the cells of the last two generations, one block for each phase; a step overwrites
 * the older. Under a rule that is stepped a cell at a time, a plane for each phase follows, of the
 * cells that may differ from two generations before. With statistics, the planes that ages.h
 * describes come last. */
#pragma once

#include "core/world/engine.h"

/* Sets of bands, as in stir.h: near the west side, anywhere, and near the east side. */
typedef struct {
    uint16_t bands[3];
} Stir;

typedef struct {
    int references;
    int change_planes, stamp_planes; /* either may be 0 */
    int64_t epoch;
    Stir stir; /* of the last step, under a rule that is not plain */

    alignas(64) uint64_t words[];
} Body;

/* How many stamp planes a body needs to be written to at some round. */
int body_stamp_planes(WorldSpec spec, int64_t round);

/* The size of such a body. */
size_t body_bytes(WorldSpec spec, int64_t round);

/* An empty body, or a copy of `original`, fit to be written to at the world's round. */
Body *body_new(const World *world, const Body *original, Error *error);
void body_release(Body *body);

static inline uint64_t *body_cells(Body *body, int planes, int phase)
{
    return body->words + (ptrdiff_t)phase * planes * PLANE_WORDS;
}

static inline uint64_t *body_changes(Body *body, int planes, int phase)
{
    return body_cells(body, planes, 2) + (ptrdiff_t)phase * PLANE_WORDS;
}
