#include "core/game/board.h"

#include "core/base/str.h"

#include <stdlib.h>

bool board_copy(Board *copy, const Board *board, Error *error)
{
    *copy = *board;
    copy->pattern = (Pattern){0};
    copy->document.path = NULL;
    if (!board->pattern.world)
        return true;
    if (board->timeline)
        board->timeline->references++;
    copy->pattern.world = world_copy(board->pattern.world, error);
    if (copy->pattern.world && notes_copy(&copy->pattern.notes, &board->pattern.notes, error) &&
        (!board->document.path || board_set_path(copy, board->document.path, error)))
        return true;
    board_free(copy);
    return false;
}

void board_free(Board *board)
{
    timeline_release(board->timeline);
    board->timeline = NULL;
    pattern_free(&board->pattern);
    free(board->document.path);
    board->document.path = NULL;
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

bool board_set_path(Board *board, const char *path, Error *error)
{
    char *copy = str_duplicate(path);
    if (!copy)
        return fail_memory(error);
    free(board->document.path);
    board->document.path = copy;
    return true;
}

void board_mark_saved(Board *board)
{
    board->document.saved_version = board->version;
    board->document.saved_generation = world_generation(board->pattern.world);
}

bool board_is_modified(const Board *board)
{
    return board->pattern.world &&
           (board->version != board->document.saved_version ||
            world_generation(board->pattern.world) < board->document.saved_generation);
}

bool board_has_unsaved_drawing(const Board *board)
{
    bool is_in_file = board->drawn_version <= board->document.saved_version &&
                      board->version > board->document.saved_version;
    return board->drawn_version && board_is_modified(board) && !is_in_file;
}

void board_take_over(Board *board, Board *predecessor)
{
    Document own = board->document;
    if (own.id != predecessor->document.id)
        return;
    board->document = predecessor->document;
    predecessor->document = own;
}
