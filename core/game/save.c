/* Saving a game, and knowing whether it needs that. */
#include "core/game/game_private.h"

#include "core/os/watch.h"

const Origin *game_origin(const Game *game)
{
    return &game->document.origin;
}

void game_mark_saved(Game *game)
{
    game->document.saved_version = game->board.version;
    game->document.saved_generation = world_generation(game->board.pattern.world);
}

bool game_is_modified(const Game *game)
{
    const Board *board = &game->board;
    return board->pattern.world &&
           (board->version != game->document.saved_version ||
            world_generation(board->pattern.world) < game->document.saved_generation);
}

/* If only the rule or the grid has changed since the save, the file still has the drawing. */
bool game_has_unsaved_drawing(const Game *game)
{
    const Board *board = &game->board;
    uint64_t saved = game->document.saved_version;
    bool is_in_file = board->drawn_version <= saved && board->version > saved;
    return board->drawn_version && game_is_modified(game) && !is_in_file;
}

/* A file that is gone has nothing to lose. */
static bool check_save_in_place(const Game *game, Error *error)
{
    const Origin *origin = &game->document.origin;
    if (!origin->path.text[0])
        return fail(error, "this board has no file yet; use Save As");
    if (!pattern_fits(origin->path.text, &game->board.pattern, error)) {
        error->kind = ERROR_WOULD_LOSE;
        return false;
    }
    uint64_t state = watch_state_of(origin->path.text);
    if (!state || state == origin->state)
        return true;
    error_set(error, "%s: another program or tab has changed it", origin->path.text);
    error->kind = ERROR_FILE_CHANGED;
    return false;
}

bool game_save(Game *game, const char *path, Task *task)
{
    Origin *origin = &game->document.origin;
    if ((!path && !check_save_in_place(game, &task->error)) ||
        !pattern_save(path ? path : origin->path.text, &game->board.pattern, task))
        return false;
    if (path)
        origin->path = file_absolute(path);
    origin->state = watch_state_of(origin->path.text);
    if (pattern_fits(origin->path.text, &game->board.pattern, &(Error){0}))
        game_mark_saved(game);
    return true;
}
