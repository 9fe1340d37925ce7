#include "core/game/game_private.h"

#include <stdlib.h>

/* What is kept of a timeline that only Undo or Redo can bring back. Replaying fills it in again. */
enum { PARKED_CHECKPOINTS = 3 };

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

void game_free(Game *game)
{
    if (!game)
        return;
    history_free(&game->history);
    world_free(game->clip.world);
    world_free(game->carry.origin);
    board_free(&game->board);
    board_free(&game->restore_point);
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

static void park_timeline(const Board *board)
{
    if (board->timeline)
        timeline_thin(board->timeline, PARKED_CHECKPOINTS, world_generation(board->pattern.world));
}

bool game_remember(Game *game, const char *action, Moment **moment, Error *error)
{
    *moment = NULL;
    if (!game->options.interactive || !game->board.pattern.world)
        return true;
    *moment = moment_new(&game->board, &game->restore_point, action, error);
    return *moment != NULL;
}

void game_commit(Game *game, Moment *before)
{
    if (before)
        history_push(&game->history, before);
    if (!game->running)
        board_free(&game->restore_point);
    park_timeline(&game->board);
    board_forget_timeline(&game->board);
    game->board.version = ++game->last_version;
    game->in_stroke = false;
}

bool game_save(Game *game, const char *path, Task *task)
{
    Board *board = &game->board;
    if (!path && !board->document.path)
        return fail(&task->error, "this board has no file yet; use Save As");
    if (!path && !pattern_fits(board->document.path, &board->pattern, &task->error)) {
        task->error.kind = ERROR_WOULD_LOSE;
        return false;
    }
    if (!pattern_save(path ? path : board->document.path, &board->pattern, task) ||
        (path && !board_set_path(board, file_absolute(path).text, &task->error)))
        return false;
    Error loss;
    if (pattern_fits(board->document.path, &board->pattern, &loss))
        board_mark_saved(board);
    return true;
}

bool game_has_lost_drawing(const Game *game)
{
    return history_has_precious(&game->history);
}

bool game_can_restore(const Game *game)
{
    return game->restore_point.pattern.world != NULL;
}

bool game_restore(Game *game, Task *task)
{
    Board restored;
    Moment *before;
    if (!game_can_restore(game))
        return true;
    if (!board_copy(&restored, &game->restore_point, &task->error))
        return false;
    if (!game_remember(game, "Restore", &before, &task->error)) {
        board_free(&restored);
        return false;
    }
    history_push(&game->history, before);

    board_take_over(&restored, &game->board);
    board_free(&game->board);
    game->board = restored;
    game->running = game->in_stroke = false;
    game_refresh_rule(game, task);
    return true;
}

const char *game_undo_action(const Game *game)
{
    return game->history.undo ? game->history.undo->action : NULL;
}

const char *game_redo_action(const Game *game)
{
    return game->history.redo ? game->history.redo->action : NULL;
}

static void travel(Game *game, Moment **from, Moment **to, Task *task)
{
    if (!*from)
        return;
    if ((*from)->board.timeline != game->board.timeline)
        park_timeline(&game->board);
    history_travel(from, to, &game->board, &game->restore_point);
    game->running = game->in_stroke = false;
    game_refresh_rule(game, task);
}

void game_undo(Game *game, Task *task)
{
    travel(game, &game->history.undo, &game->history.redo, task);
}

void game_redo(Game *game, Task *task)
{
    travel(game, &game->history.redo, &game->history.undo, task);
}
