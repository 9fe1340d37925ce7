#include "core/game/board.h"

/* What is kept of a timeline that only Undo or Redo can bring back. Replaying fills it in again. */
enum { PARKED_CHECKPOINTS = 3 };

bool board_copy(Board *copy, const Board *board, Error *error)
{
    *copy = *board;
    copy->pattern = (Pattern){0};
    if (!board->pattern.world)
        return true;
    if (board->timeline)
        board->timeline->references++;
    copy->pattern.world = world_copy(board->pattern.world, error);
    copy->pattern.notes = notes_retain(&board->pattern.notes);
    if (copy->pattern.world)
        return true;
    board_free(copy);
    return false;
}

void board_free(Board *board)
{
    timeline_release(board->timeline);
    board->timeline = NULL;
    pattern_free(&board->pattern);
}

void board_forget_timeline(Board *board)
{
    timeline_release(board->timeline);
    board->timeline = NULL;
    graph_cut_after(&board->graph, world_generation(board->pattern.world));
}

void board_set_world(Board *board, World *world)
{
    world_free(board->pattern.world);
    board->pattern.world = world;
}

void board_park_timeline(const Board *board)
{
    if (board->timeline)
        timeline_thin(board->timeline, PARKED_CHECKPOINTS, world_generation(board->pattern.world));
}
