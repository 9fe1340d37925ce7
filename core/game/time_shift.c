/* Edits that part the cells from the round number: playing some of them, or changing only it. */
#include "core/game/change.h"
#include "core/game/game_private.h"

/* Whether cells can be so many generations ahead of the board, and still play the same on it. */
static bool check_time_shift(const Game *game, int64_t generations, Error *error)
{
    const Rule *rule = world_spec(game->board.pattern.world).rule;
    return generations % rule->traits.period == 0 ||
           fail(error, "%s plays the same only every %d rounds, so step by a multiple of that",
                rule->name, rule->traits.period);
}

/* The cells on one side of an area's edge, after playing by themselves on the board's grid. A rule
 * that makes cells out of nothing would fill the other side too, so there it is cleared again. */
static World *played_part(World *board, Area area, bool inside, int64_t generations, Task *task)
{
    Change keep_part = {area, .clears_inside = !inside, .clears_outside = inside};
    World *part = change_make(board, &keep_part, task);
    if (part && !pace_advance(&part, generations, (Itinerary){.pace = PACE_AUTO}, task)) {
        world_free(part);
        return NULL;
    }
    if (!part || !world_spec(part).rule->traits.fills_void)
        return part;
    World *trimmed = change_make(part, &keep_part, task);
    world_free(part);
    return trimmed;
}

/* Traces that a part has left do not take the place of the cells that have waited meanwhile. */
static World *with_part(World *board, const Change *change, Task *task)
{
    World *world = change_make(board, change, task);
    if (!world || !world_spec(board).rule->traits.has_traces)
        return world;
    World *rest = change_make(
        board,
        &(Change){change->area, change->clears_inside, change->clears_outside, .source = NULL},
        task);
    World *solid = rest ? region_without_scenery(rest, task) : NULL;
    Area life = change->source_area;
    if (!solid || (change->source && !region_copy(solid, life, world, change->placement, task))) {
        world_free(world);
        world = NULL;
    }
    world_free(solid);
    world_free(rest);
    return world;
}

bool game_advance_part(Game *game, Area *area, bool inside, int64_t generations, Task *task)
{
    if (!check_time_shift(game, generations, &task->error))
        return false;
    World *part = played_part(game->board.pattern.world, *area, inside, generations, task);
    CellCounts counts;
    if (!part || !world_count(part, &counts, &task->error)) {
        world_free(part);
        return false;
    }
    Area life = counts.bounds;
    Change change = {*area,   inside,
                     !inside, area_is_empty(life) ? NULL : part,
                     life,    {.x = life.left, .y = life.top}};
    World *board = game->board.pattern.world;
    bool is_done = change_adopt(game, with_part(board, &change, task), board,
                                inside ? "Advance Selection" : "Advance Outside", &task->error);
    world_free(part);
    if (is_done && inside)
        *area = area_union(*area, life);
    return is_done;
}

bool game_set_generation(Game *game, int64_t generation, Task *task)
{
    World *world = game->board.pattern.world;
    const Traits *traits = &world_spec(world).rule->traits;
    int64_t now = world_generation(world);
    if (generation < 0 || generation > MAX_GENERATION)
        return fail(&task->error, "the round must be from 0 to the limit of 2^62");
    if (traits_background(traits, generation) != traits_background(traits, now))
        return fail(&task->error, "empty space flashes in this rule, so the round must stay %s",
                    now % 2 ? "odd" : "even");
    if (generation == now)
        return true;
    if (!game_replace_world(game, world_renumber(world, generation, task), "Round Number",
                            &task->error))
        return false;
    game->board.graph = (Graph){0};
    return true;
}
