/* The same cells under another rule, other values or on another grid. */
#include "core/game/game_private.h"

#include "core/world/background.h"
#include "core/world/fit.h"

/* Gives the game's board a converted world, or NULL for one that could not be made. */
static bool adopt(Game *game, World *world, const char *label, Task *task)
{
    Moment *before;
    if (!world || !game_remember(game, label, &before, &task->error)) {
        world_free(world);
        return false;
    }
    bool is_new_rule = strcmp(world_spec(game->board.pattern.world).rule->notation,
                              world_spec(world).rule->notation) != 0;
    board_convert(&game->board, world);
    (is_new_rule ? game_commit_rule : game_commit)(game, before);
    if (is_new_rule && rule_is_tuned(world_spec(world).rule))
        game->board.drawn_version = game->board.version;
    return true;
}

/* A rule with the same notation is at most a newer version, which game_refresh_rule deals with. */
bool game_impose_rule(Game *game, Board *board, Task *task)
{
    WorldSpec now = world_spec(game->board.pattern.world), spec = world_spec(board->pattern.world);
    if (strcmp(spec.rule->notation, now.rule->notation) == 0)
        return true;
    spec.rule = now.rule;
    if (!fit_check(rule_for_ground(now.rule, grid_is_unbounded(spec.grid)), spec.grid, &(Error){0}))
        spec.grid = now.grid;
    World *world = world_convert(board->pattern.world, spec, task);
    if (!world)
        return false;
    board_convert(board, world);
    board_forget_timeline(board);
    bool is_tuned_by_hand = game->board.drawn_version > board->version;
    board->version = ++game->last_version;
    board->drawn_version = is_tuned_by_hand ? board->version : board->drawn_version;
    return true;
}

static bool convert_onto(Game *game, Rule *rule, Grid grid, const char *label, Task *task)
{
    World *old = game->board.pattern.world;
    WorldSpec spec = world_spec(old);
    Area flipped = rule_is_same(spec.rule, rule)
                       ? background_flipped_area(rule, world_generation(old), spec.grid, grid)
                       : AREA_EMPTY;
    spec.stats = game_wants_statistics(game, &game->board);
    spec.rule = rule;
    spec.grid = grid;
    CellCounts before, after;
    World *world = world_convert(old, spec, task);
    if (!world || !world_count(old, &before, &task->error) ||
        !world_count(world, &after, &task->error) || !background_flip(world, flipped, task)) {
        world_free(world);
        return false;
    }
    if (!adopt(game, world, label, task))
        return false;
    Count lost = before.population - after.population;
    if (lost > 0)
        task_warn(task, "%s %s on the grid; Undo brings %s back", number_grouped(lost).text,
                  lost > 1 ? "cells no longer fit" : "cell no longer fits",
                  lost > 1 ? "them" : "it");
    return true;
}

bool game_change_rule(Game *game, Rule *rule, Task *task)
{
    WorldSpec spec = world_spec(game->board.pattern.world);
    if (rule_is_same(spec.rule, rule))
        return true;
    spec.rule = rule;
    return adopt(game, world_convert(game->board.pattern.world, spec, task), "Rule Change", task);
}

bool game_set_rule(Game *game, const char *name, Task *task)
{
    Rule *rule = catalog_open(game_catalog(game), name, task);
    bool done = rule && game_change_rule(game, rule, task);
    rule_release(rule);
    return done;
}

bool game_set_grid(Game *game, Grid grid, Task *task)
{
    WorldSpec spec = world_spec(game->board.pattern.world);
    return grid_equal(spec.grid, grid) || convert_onto(game, spec.rule, grid, "Resize", task);
}

bool game_set_rule_with_grid(Game *game, const char *name, Grid usual, Task *task)
{
    Grid grid = world_spec(game->board.pattern.world).grid;
    Rule *rule = catalog_open(game_catalog(game), name, task);
    bool done = rule && convert_onto(game, rule, world_nearest_grid(rule, grid, usual),
                                     "Rule Change", task);
    rule_release(rule);
    return done;
}

/* Committing drops the timeline, so no round is ever replayed with values that it did not have. */
static bool retune(Game *game, WorldSpec spec, Task *task)
{
    Moment *before = NULL;
    World *world = world_convert(game->board.pattern.world, spec, task);
    if (!world || (game->gesture != GESTURE_TUNING &&
                   !game_remember(game, "Value Change", &before, &task->error))) {
        world_free(world);
        return false;
    }
    board_set_world(&game->board, world);
    game_commit_rule(game, before);
    game->board.drawn_version = game->board.version;
    game->gesture = GESTURE_TUNING;
    return true;
}

bool game_tune(Game *game, const float *values, uint64_t seed, bool continues, Task *task)
{
    WorldSpec spec = world_spec(game->board.pattern.world);
    Rule *old = spec.rule;
    game->gesture = continues ? game->gesture : GESTURE_NONE;
    spec.rule = rule_with_values(old, values, seed, &task->error);
    bool done = spec.rule && (rule_is_same(spec.rule, old) || retune(game, spec, task));
    rule_release(spec.rule);
    return done;
}
