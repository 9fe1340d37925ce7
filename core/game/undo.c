/* Undo, Redo and Restore. */
#include "core/game/game_private.h"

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
    if (!game_impose_rule(game, &restored, task) ||
        !game_retire_world(game, "Restore", &before, &task->error)) {
        board_free(&restored);
        return false;
    }
    history_push(&game->history, before);

    board_free(&game->board);
    game->board = restored;
    game->running = false;
    game->gesture = GESTURE_NONE;
    game_refresh_rule(game, task);
    return true;
}

/* Playing files no moment, since the timeline has the board that it began with. So a moment with
 * this label is only ever on the way to redo. */
static const char run_label[] = "Run";

static bool is_run(const Moment *moment)
{
    return moment && moment->label == run_label;
}

static bool has_been_played(const Board *board)
{
    return board->timeline && world_generation(board->pattern.world) > board->played_from;
}

const char *game_undo_label(const Game *game)
{
    if (has_been_played(&game->board))
        return run_label;
    return game->history.undo ? game->history.undo->label : NULL;
}

const char *game_redo_label(const Game *game)
{
    return game->history.redo ? game->history.redo->label : NULL;
}

static void travel(Game *game, Moment **from, Moment **to, Task *task)
{
    if (!*from)
        return;
    if ((*from)->board.timeline != game->board.timeline)
        board_park_timeline(&game->board);
    history_travel(from, to, &game->board, &game->restore_point);
    game->spared_version = game->board.version;
    game->running = false;
    game->gesture = GESTURE_NONE;
    game_refresh_rule(game, task);
}

static bool undo_run(Game *game, Task *task)
{
    Board *board = &game->board;
    World *start = world_copy(timeline_before(board->timeline, board->played_from), &task->error);
    Moment *end;
    if (!start || !game_retire_world(game, run_label, &end, &task->error)) {
        world_free(start);
        return false;
    }
    board->pattern.world = start;
    if (is_run(game->history.redo))
        history_drop(&game->history.redo);
    end->next = game->history.redo;
    game->history.redo = end;
    return game_seek(game, board->played_from, task);
}

bool game_undo(Game *game, Task *task)
{
    if (has_been_played(&game->board))
        return undo_run(game, task);
    travel(game, &game->history.undo, &game->history.redo, task);
    return true;
}

void game_redo(Game *game, Task *task)
{
    travel(game, &game->history.redo, &game->history.undo, task);
    if (is_run(game->history.undo))
        history_drop(&game->history.undo);
}
