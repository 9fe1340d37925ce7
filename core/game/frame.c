#include "frame.h"

#include "array.h"

#include <stdlib.h>

static void capture_world(Frame *frame, const World *world, Viewport viewport)
{
    WorldSpec spec = world_spec(world);
    rule_release(frame->rule);
    frame->rule = rule_retain(spec.rule);
    frame->grid = spec.grid;
    frame->engine = spec.engine;
    frame->generation = world_generation(world);
    frame->has_tally = spec.stats;
    frame->tally = world_tally(world);

    /* Without memory there is less to show, but the game goes on. */
    Error ignored;
    frame->has_census = world_census(world, &frame->census, &ignored);
    size_t count = (size_t)viewport.width * (size_t)viewport.height;
    frame->viewport = (Viewport){0};
    if (count && ARRAY_RESERVE(frame->samples, frame->sample_capacity, count)) {
        frame->viewport = viewport;
        raster_draw(world, viewport, frame->samples);
    }
}

void frame_capture(Frame *frame, const Game *game, Viewport viewport)
{
    const Board *board = game_board(game);
    catalog_release(frame->catalog);
    frame->catalog = catalog_retain(game_catalog(game));
    if (board->pattern.world)
        capture_world(frame, board->pattern.world, viewport);
    frame->graph = board->graph;
    Error ignored;
    if (!notes_equal(&frame->notes, &board->pattern.notes)) {
        notes_free(&frame->notes);
        notes_copy(&frame->notes, &board->pattern.notes, &ignored);
    }
    frame->path = path_of(board->document.path ? board->document.path : "");
    frame->is_modified = board_is_modified(board);
    frame->has_drawing = board_has_unsaved_drawing(board);
    frame->has_lost_drawing = game_has_lost_drawing(game);
    frame->is_running = game_is_running(game);
    frame->can_restore = game_can_restore(game);
    frame->undo_action = game_undo_action(game);
    frame->redo_action = game_redo_action(game);
}

void frame_free(Frame *frame)
{
    rule_release(frame->rule);
    catalog_release(frame->catalog);
    notes_free(&frame->notes);
    free(frame->samples);
}
