/* The actions on a rectangle of the board. */
#include "core/game/change.h"
#include "core/game/game_private.h"
#include "core/game/hexagons.h"

bool game_erase(Game *game, Area area, const char *label, Task *task)
{
    return change_apply(game, label, (Change){area, .clears_inside = true}, task);
}

bool game_crop(Game *game, Area area, Task *task)
{
    return change_apply(game, "Crop", (Change){area, .clears_outside = true}, task);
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
    return carry->origin ? change_make(carry->origin, &change, task) : NULL;
}

bool game_move(Game *game, Area area, Placement placement, Task *task)
{
    const char *label = placement.turn & TURN_SWAP ? "Rotation" : placement.turn ? "Flip" : "Move";
    if (!region_check(area, &task->error) ||
        !change_check_fit(game, region_placed(area, placement), &task->error))
        return false;
    World *world = moved_world(game, area, placement, task);
    Carry *carry = &game->carry;
    if (!change_adopt(game, world, carry->origin, label, &task->error))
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
    bool is_turned = change_apply(game, turn & TURN_SWAP ? "Rotation" : "Flip", change, task);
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
        draft && soup_fill(draft, soup, task) && change_apply(game, "Random Fill", change, task);
    world_free(draft);
    return is_filled;
}

World *game_extract(const Game *game, Area area, Task *task)
{
    const World *world = game->board.pattern.world;
    const Traits *traits = &world_spec(world).rule->traits;
    Placement corner = {.x = modulo(area.left, traits->place_period),
                        .y = modulo(area.top, traits->place_period)};
    return region_extract_at(world, area, corner, world_generation(world) % traits->period, task);
}
