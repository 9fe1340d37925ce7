#include "core/game/game_private.h"

#include <stdlib.h>

Game *game_new(Runtime *runtime, GameOptions options, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_set_memory(error);
        return NULL;
    }
    game->runtime = runtime;
    game->options = options;
    game->catalog = runtime_catalog(runtime);
    return game;
}

void game_forget_past(Game *game)
{
    history_free(&game->history);
    board_free(&game->restore_point);
    world_free(game->carry.origin);
    game->carry.origin = NULL;
}

void game_free(Game *game)
{
    if (!game)
        return;
    game_forget_past(game);
    world_free(game->clip_start.world);
    world_free(game->clip.world);
    board_free(&game->board);
    rule_release(game->latest);
    catalog_release(game->catalog);
    free(game);
}

Runtime *game_runtime(const Game *game)
{
    return game->runtime;
}

const Board *game_board(const Game *game)
{
    return &game->board;
}

WorldSpec game_spec(Game *game, Rule *rule, Grid grid)
{
    return (WorldSpec){runtime_resources(game->runtime), rule, grid, game->options.engine,
                       .stats = game->options.stats};
}

bool game_remember(Game *game, const char *label, Moment **moment, Error *error)
{
    *moment = NULL;
    if (!game->options.interactive || !game->board.pattern.world)
        return true;
    World *copy = world_copy(game->board.pattern.world, error);
    *moment = copy ? moment_new(&game->board, copy, &game->restore_point, label, error) : NULL;
    if (!*moment)
        world_free(copy);
    return *moment != NULL;
}

bool game_retire_world(Game *game, const char *label, Moment **moment, Error *error)
{
    World **world = &game->board.pattern.world;
    *moment = NULL;
    if (!game->options.interactive || !*world)
        world_free(*world);
    else if (!(*moment = moment_new(&game->board, *world, &game->restore_point, label, error)))
        return false;
    *world = NULL;
    return true;
}

void game_commit_rule(Game *game, Moment *before)
{
    if (before)
        history_push(&game->history, before);
    board_park_timeline(&game->board);
    board_forget_timeline(&game->board);
    game->board.version = ++game->last_version;
    game->gesture = GESTURE_NONE;
}

void game_commit(Game *game, Moment *before)
{
    if (!game->running)
        board_free(&game->restore_point);
    game_commit_rule(game, before);
}
