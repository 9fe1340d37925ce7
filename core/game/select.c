/* The actions on a rectangle of the board, and on the clip. */
#include "core/game/game_private.h"
#include "core/game/hexagons.h"

typedef struct {
    Area area;
    bool clears_inside, clears_outside;
    const World *source; /* of cells to lay over the board, if any */
    Area source_area;
    Placement placement;
} Change;

static World *changed_world(World *world, const Change *change, Task *task)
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

static bool check_fit(const Game *game, Area placed, Error *error)
{
    Area grid = grid_area(world_spec(game->board.pattern.world).grid);
    return (area_contains(grid, placed.left, placed.top) &&
            area_contains(grid, placed.right, placed.bottom)) ||
           fail(error, "that does not fit on the grid; the Grid Size menu has larger ones");
}

/* Takes a world that was made from `old`, or NULL for one that could not be. */
static bool adopt(Game *game, World *world, const World *old, const char *label, Error *error)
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

static bool apply(Game *game, const char *label, Change change, Task *task)
{
    if (change.source &&
        !check_fit(game, region_placed(change.source_area, change.placement), &task->error))
        return false;
    World *world = changed_world(game->board.pattern.world, &change, task);
    return adopt(game, world, game->board.pattern.world, label, &task->error);
}

bool game_erase(Game *game, Area area, const char *label, Task *task)
{
    return apply(game, label, (Change){area, .clears_inside = true}, task);
}

bool game_crop(Game *game, Area area, Task *task)
{
    return apply(game, "Crop", (Change){area, .clears_outside = true}, task);
}

static bool is_carried(const Game *game, Area area)
{
    const Carry *carry = &game->carry;
    const World *world = game->board.pattern.world;
    return carry->origin && carry->version == game->board.version && area_equal(carry->at, area) &&
           world_generation(carry->origin) == world_generation(world) &&
           world_spec(carry->origin).rule == world_spec(world).rule;
}

static World *moved_world(Game *game, Area area, Placement placement, Task *task)
{
    Carry *carry = &game->carry;
    if (!is_carried(game, area)) {
        world_free(carry->origin);
        *carry = (Carry){world_copy(game->board.pattern.world, &task->error), area, area, TURN_NONE,
                         game->board.version};
    }
    placement.turn = region_turn_after(carry->turn, placement.turn);
    Change change = {carry->from, true, false, carry->origin, carry->from, placement};
    return carry->origin ? changed_world(carry->origin, &change, task) : NULL;
}

bool game_move(Game *game, Area area, Placement placement, Task *task)
{
    const char *label = placement.turn & TURN_SWAP ? "Rotation" : placement.turn ? "Flip" : "Move";
    if (!region_check(area, &task->error) ||
        !check_fit(game, region_placed(area, placement), &task->error))
        return false;
    World *world = moved_world(game, area, placement, task);
    Carry *carry = &game->carry;
    if (!adopt(game, world, carry->origin, label, &task->error))
        return false;
    carry->at = region_placed(area, placement);
    carry->turn = region_turn_after(carry->turn, placement.turn);
    carry->version = game->board.version;
    return true;
}

bool game_turn_hexagons(Game *game, Area area, Turn turn, Area *turned, Task *task)
{
    Clip clip;
    if (!hexagons_turn(game->board.pattern.world, area, turn, &clip, task))
        return false;
    Change change = {area,       true,      false,
                     clip.world, clip.area, {.x = clip.area.left, clip.area.top}};
    bool is_turned = apply(game, turn & TURN_SWAP ? "Rotation" : "Flip", change, task);
    world_free(clip.world);
    *turned = clip.area;
    return is_turned;
}

bool game_fill(Game *game, Area area, Soup soup, Task *task)
{
    if (area_width(area) > MAX_SIDE || area_height(area) > MAX_SIDE)
        return fail(&task->error, "a side of a soup is limited to %s cells",
                    number_grouped(MAX_SIDE).text);
    soup.width = (int64_t)area_width(area);
    soup.height = (int64_t)area_height(area);
    World *draft = region_new_draft(game->board.pattern.world, &task->error);
    Change change = {area,
                     true,
                     false,
                     draft,
                     grid_area((Grid){soup.width, soup.height, .wraps = false}),
                     {.x = area.left, .y = area.top}};
    bool is_filled =
        draft && soup_fill(draft, soup, task) && apply(game, "Random Fill", change, task);
    world_free(draft);
    return is_filled;
}

World *game_extract(const Game *game, Area area, Task *task)
{
    return region_extract(game->board.pattern.world, area, (Placement){0}, task);
}

static bool set_clip(Game *game, const World *source, Area area, Placement placement, Task *task)
{
    placement.y = grid_origin_y((Grid){0}); /* so that a preview's samples start at its corner */
    World *world = region_new_draft(game->board.pattern.world, &task->error);
    if (!world || !region_copy(source, area, world, placement, task)) {
        world_free(world);
        return false;
    }
    world_free(game->clip.world);
    game->clip = (Clip){world, region_placed(area, placement)};
    return true;
}

const Clip *game_clip(const Game *game)
{
    return &game->clip;
}

bool game_clip_from_board(Game *game, Area area, Task *task)
{
    return set_clip(game, game->board.pattern.world, area, (Placement){0}, task);
}

bool game_clip_from_pattern(Game *game, const char *path, const char *text, uint8_t brush,
                            Task *task)
{
    Clip draft;
    if (!clip_read(game->runtime, world_spec(game->board.pattern.world).rule, path, text, &draft,
                   task))
        return false;
    const Rule *own = world_spec(game->board.pattern.world).rule,
               *its = world_spec(draft.world).rule;
    bool takes_brush = own->has_species && its->states == 2;
    if (!takes_brush && strcmp(own->bare_notation, its->bare_notation) != 0)
        task_warn(task,
                  "That pattern is meant for %s, and this board plays %s; loading it instead "
                  "brings its rule",
                  its->name, own->name);
    /* The trace in a LifeHistory pattern must not come alive on a Life board. */
    if (own->states == 2 && its->states > 2) {
        World *sieved = region_without_scenery(draft.world, task);
        world_free(draft.world);
        draft.world = sieved;
    }
    bool is_set = draft.world && set_clip(game, draft.world, draft.area,
                                          (Placement){.recolor = takes_brush ? brush : 0}, task);
    world_free(draft.world);
    return is_set;
}

bool game_turn_clip(Game *game, Turn turn, Task *task)
{
    Clip clip = game->clip;
    if (!clip.world)
        return fail(&task->error, "there is nothing to place");
    if (world_spec(game->board.pattern.world).rule->traits.lattice == LATTICE_SQUARE)
        return set_clip(game, clip.world, clip.area, (Placement){.turn = turn}, task);
    if (!hexagons_turn(clip.world, clip.area, turn, &clip, task))
        return false;
    bool is_set = set_clip(game, clip.world, clip.area, (Placement){0}, task);
    world_free(clip.world);
    return is_set;
}

bool game_paste(Game *game, int64_t x, int64_t y, Task *task)
{
    return (game->clip.world || fail(&task->error, "there is nothing to place")) &&
           apply(game, "Paste",
                 (Change){.source = game->clip.world, game->clip.area, {.x = x, .y = y}}, task);
}
