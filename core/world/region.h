/* Rectangles of a world: copying, clearing and turning them. */
#pragma once

#include "core/world/world.h"

/* One of the eight ways to turn or mirror: the swap of x and y comes first. */
typedef enum {
    TURN_NONE,
    TURN_FLIP_X = 1,
    TURN_FLIP_Y = 2,
    TURN_SWAP = 4,
    TURN_RIGHT = TURN_SWAP | TURN_FLIP_X,
    TURN_LEFT = TURN_SWAP | TURN_FLIP_Y,
} Turn;

/* The one turn that does the same as two. */
Turn region_turn_after(Turn first, Turn second);

/* Where an area's cells go: its top-left corner once it is turned. */
typedef struct {
    int64_t x, y;
    Turn turn;
    uint8_t recolor; /* if not 0, every live cell gets this state */
} Placement;

/* Whether the area is small enough to be copied: a side may have up to 2^61 cells. */
bool region_check(Area area, Error *error);
Area region_placed(Area area, Placement placement);

/* Lays the live cells of an area over those of another world, as far as its grid reaches. States
 * change as in world_convert. */
bool region_copy(const World *from, Area area, World *to, Placement placement, Task *task);

/* An empty draft on the unbounded plane, under the rule of another world. */
World *region_new_draft(const World *like, Error *error);

/* Copies an area into a new draft. */
World *region_extract(const World *from, Area area, Placement placement, Task *task);

/* The same for one that is at a later generation than 0. */
World *region_extract_at(const World *from, Area area, Placement placement, int64_t generation,
                         Task *task);

/* Kills the cells inside the area, or else outside, that are alive in another world. To kill them
 * all, give it a copy. */
bool region_clear(World *world, const World *other, Area area, bool inside, Task *task);

typedef struct {
    Count population;
    Area bounds;
} RegionCount;

/* Of the cells in an area. It polls the task after every REGION_POLL_BLOCKS. */
enum { REGION_POLL_BLOCKS = 256 };
bool region_count(const World *world, Area area, RegionCount *count, Task *task);

/* A new draft of the cells whose states matter to their neighbours, without traces and the like. */
World *region_without_scenery(const World *from, Task *task);
