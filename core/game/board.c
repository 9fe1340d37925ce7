#include "core/game/board.h"

/* What is kept of a timeline that only Undo or Redo can bring back. Replaying fills it in again. */
enum { PARKED_CHECKPOINTS = 3 };

Board board_with_world(const Board *board, World *world)
{
    Board copy = *board;
    copy.pattern = (Pattern){.world = world, .notes = notes_retain(&board->pattern.notes)};
    if (board->timeline)
        board->timeline->references++;
    return copy;
}

bool board_copy(Board *copy, const Board *board, Error *error)
{
    World *world = board->pattern.world ? world_copy(board->pattern.world, error) : NULL;
    *copy = world ? board_with_world(board, world) : (Board){0};
    return world || !board->pattern.world;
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

void board_convert(Board *board, World *world)
{
    if (graph_series(world_spec(board->pattern.world).rule) != graph_series(world_spec(world).rule))
        board->graph = (Graph){0};
    board_set_world(board, world);
}
