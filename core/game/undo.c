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

const char *game_undo_label(const Game *game)
{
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
    game->running = false;
    game->gesture = GESTURE_NONE;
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
