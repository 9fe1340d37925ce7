#include "core/game/game_private.h"

#include <stdlib.h>

/* What is kept of a timeline that only Undo or Redo can bring back. Replaying fills it in again. */
enum { PARKED_CHECKPOINTS = 3 };

Game *game_new(GameOptions options, Catalog *catalog, Error *error)
{
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        error_set_memory(error);
        return NULL;
    }
    game->options = options;
    game->catalog = catalog_retain(catalog);
    if (game_set_limits(game, options.threads, options.memory_mb, error))
        return game;
    game_free(game);
    return NULL;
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
    pool_free(game->resources.pool);
    rule_release(game->latest);
    catalog_release(game->catalog);
    free(game);
}

bool game_set_limits(Game *game, int threads, int64_t memory_mb, Error *error)
{
    Pool *pool = pool_new(threads);
    if (!pool)
        return fail_memory(error);
    pool_free(game->resources.pool);
    game->resources.pool = pool;
    game->resources.budget.limit =
        (uint64_t)memory_mb > SIZE_MAX >> 20 ? SIZE_MAX : (size_t)memory_mb << 20;
    return true;
}

Catalog *game_catalog(const Game *game)
{
    return game->catalog;
}

const Board *game_board(const Game *game)
{
    return &game->board;
}

WorldSpec game_spec(Game *game, Rule *rule, Grid grid)
{
    return (WorldSpec){&game->resources,    rule, grid, game->options.engine,
                       game->options.stats, false};
}

static void drop_cache(Board *board)
{
    if (board->pattern.world)
        world_detach(&board->pattern.world, &(Task){0});
    for (int i = 0; board->timeline && i < board->timeline->count; i++)
        world_detach(&board->timeline->checkpoints[i], &(Task){0});
}

static void drop_caches_from(Moment *moment)
{
    for (; moment; moment = moment->next) {
        drop_cache(&moment->board);
        drop_cache(&moment->restore_point);
    }
}

static void drop_caches(Game *game)
{
    drop_cache(&game->board);
    drop_cache(&game->restore_point);
    drop_caches_from(game->history.undo);
    drop_caches_from(game->history.redo);
    game->has_caches = false;
}

size_t game_history_share(const Game *game)
{
    return game->resources.budget.limit / 4;
}

static bool thin_timeline(const Board *board, int count)
{
    return board->timeline &&
           timeline_thin(board->timeline, count, world_generation(board->pattern.world));
}

bool game_free_memory(Game *game, const Error *error)
{
    if (error->kind != ERROR_MEMORY)
        return false;
    world_free(game->carry.origin);
    game->carry.origin = NULL;
    if (game->board.timeline && thin_timeline(&game->board, game->board.timeline->count / 2))
        return true;
    if (game->has_caches) {
        drop_caches(game);
        return true;
    }
    Budget *budget = &game->resources.budget;
    size_t wanted = budget_room(budget) + budget->limit / 8;
    bool freed = false;
    while (budget_room(budget) < wanted && history_shed(&game->history))
        freed = true;
    return freed;
}

bool game_copy_board(Game *game, Board *copy, const Board *board, Error *error)
{
    while (!board_copy(copy, board, error))
        if (!game_free_memory(game, error))
            return false;
    return true;
}

bool game_remember(Game *game, const char *action, Moment **moment, Error *error)
{
    *moment = NULL;
    if (!game->options.interactive || !game->board.pattern.world)
        return true;
    do
        *moment = moment_new(&game->board, &game->restore_point, action, error);
    while (!*moment && game_free_memory(game, error));
    return *moment != NULL;
}

void game_commit(Game *game, Moment *before)
{
    if (before)
        history_push(&game->history, before);
    if (!game->running)
        board_free(&game->restore_point);
    thin_timeline(&game->board, PARKED_CHECKPOINTS);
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
    if (!game_copy_board(game, &restored, &game->restore_point, &task->error))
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
        thin_timeline(&game->board, PARKED_CHECKPOINTS);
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
