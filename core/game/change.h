/* A change by hand to a part of the board: some cells are cleared, and others laid over it. */
#pragma once

#include "core/game/game.h"

typedef struct {
    Area area;
    bool clears_inside, clears_outside;
    const World *source; /* of cells to lay over the board, if any */
    Area source_area;
    Placement placement;
} Change;

/* A changed copy of a world. */
World *change_make(World *world, const Change *change, Task *task);

bool change_check_fit(const Game *game, Area placed, Error *error);

/* Gives the board a world that was made from `old`, unless no cell has changed. It takes the world
 * in any case, and accepts NULL for one that could not be made. */
bool change_adopt(Game *game, World *world, const World *old, const char *label, Error *error);

/* All three of those. */
bool change_apply(Game *game, const char *label, Change change, Task *task);
