/* The actions that change the board. Each builds its result aside, and swaps it in only after the
 * last thing that can fail. */
#include "core/game/game_private.h"

bool game_replace_world(Game *game, World *world, const char *label, Error *error)
{
    Moment *before;
    if (!world || !game_retire_world(game, label, &before, error)) {
        world_free(world);
        return false;
    }
    game->board.pattern.world = world;
    game_commit(game, before);
    return true;
}

bool game_clear(Game *game, Task *task)
{
    WorldSpec old = world_spec(game->board.pattern.world);
    World *empty = world_new(game_spec(game, old.rule, old.grid), 0, &task->error);
    if (!game_replace_world(game, empty, "Clear", &task->error))
        return false;
    game->board.graph = (Graph){0};
    if (!rule_is_tuned(world_spec(empty).rule)) /* or its values are still work to lose */
        game->board.drawn_version = 0;
    notes_free(&game->board.pattern.notes); /* they were about the cells that are gone */
    game->running = game->board.has_run = false;
    board_free(&game->restore_point);
    return true;
}

static void give_notes(Board *board, const Notes *notes, uint64_t version)
{
    notes_free(&board->pattern.notes);
    board->pattern.notes = notes_retain(notes);
    board->version = board->drawn_version = version;
}

/* No cell changes, so the timeline and the restore point stay. Restore keeps the new notes. */
bool game_set_notes(Game *game, const Notes *notes, Task *task)
{
    Board *board = &game->board, *start = &game->restore_point;
    Moment *before;
    if (notes_equal(&board->pattern.notes, notes))
        return true;
    if (!game_remember(game, "Comments", &before, &task->error))
        return false;
    if (before)
        history_push(&game->history, before);
    game->gesture = GESTURE_NONE;
    board->played_from = world_generation(board->pattern.world);
    bool has_only_run = start->version == board->version;
    if (game_can_restore(game))
        give_notes(start, notes, game->last_version + 1);
    game->last_version += has_only_run ? 1 : 2;
    give_notes(board, notes, game->last_version);
    return true;
}
