#include "core/game/change.h"

#include "core/game/game_private.h"

World *change_make(World *world, const Change *change, Task *task)
{
    World *copy = world_copy(world, &task->error);
    bool clears = change->clears_inside || change->clears_outside;
    if (copy && (!clears || region_clear(copy, world, change->area, change->clears_inside, task)) &&
        (!change->source ||
         region_copy(change->source, change->source_area, copy, change->placement, task)))
        return copy;
    world_free(copy);
    return NULL;
}

bool change_check_fit(const Game *game, Area placed, Error *error)
{
    Area grid = grid_area(world_spec(game->board.pattern.world).grid);
    return (area_contains(grid, placed.left, placed.top) &&
            area_contains(grid, placed.right, placed.bottom)) ||
           fail(error, "that does not fit on the grid; the Grid Size menu has larger ones");
}

bool change_adopt(Game *game, World *world, const World *old, const char *label, Error *error)
{
    if (world && world_edits(world) == world_edits(old)) {
        world_free(world);
        return true;
    }
    if (!game_replace_world(game, world, label, error))
        return false;
    game->board.drawn_version = game->board.version;
    return true;
}

bool change_apply(Game *game, const char *label, Change change, Task *task)
{
    if (change.source &&
        !change_check_fit(game, region_placed(change.source_area, change.placement), &task->error))
        return false;
    World *world = change_make(game->board.pattern.world, &change, task);
    return change_adopt(game, world, game->board.pattern.world, label, &task->error);
}
