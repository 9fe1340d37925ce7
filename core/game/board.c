#include "board.h"

#include "str.h"

#include <stdlib.h>

bool board_copy(Board *copy, const Board *board, Error *error)
{
    *copy = (Board){.graph = board->graph, .version = board->version, .has_run = board->has_run};
    if (!board->pattern.world)
        return true;
    copy->pattern.world = world_copy(board->pattern.world, error);
    if (copy->pattern.world && notes_copy(&copy->pattern.notes, &board->pattern.notes, error) &&
        (!board->path || board_set_path(copy, board->path, error)))
        return true;
    board_free(copy);
    return false;
}

void board_free(Board *board)
{
    pattern_free(&board->pattern);
    free(board->path);
    board->path = NULL;
}

void board_set_world(Board *board, World *world)
{
    world_free(board->pattern.world);
    board->pattern.world = world;
}

bool board_set_path(Board *board, const char *path, Error *error)
{
    char *copy = str_duplicate(path);
    if (!copy)
        return fail_memory(error);
    free(board->path);
    board->path = copy;
    return true;
}
