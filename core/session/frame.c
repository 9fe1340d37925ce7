#include "core/session/frame.h"

#include "core/base/array.h"

#include <stdlib.h>

/* A selection with more blocks of life than this would hold up the frame. */
enum { MAX_COUNTED_BLOCKS = 1 << 15 };

bool frame_same_view(View a, View b)
{
    Viewport one = a.viewport, other = b.viewport;
    return one.column == other.column && one.row == other.row && one.level == other.level &&
           one.width == other.width && one.height == other.height &&
           one.with_ages == other.with_ages && a.with_next == b.with_next &&
           a.follows == b.follows && a.with_probe == b.with_probe &&
           (!a.with_probe || (a.probe_x == b.probe_x && a.probe_y == b.probe_y)) &&
           a.with_selection == b.with_selection &&
           (!a.with_selection || area_equal(a.selection, b.selection));
}

static Viewport centred(Viewport viewport, Area area, Grid grid)
{
    int64_t x = area.left + (int64_t)(area_width(area) / 2) - grid_origin_x(grid);
    int64_t y = area.top + (int64_t)(area_height(area) / 2) - grid_origin_y(grid);
    viewport.column = (x >> viewport.level) - viewport.width / 2;
    viewport.row = (y >> viewport.level) - viewport.height / 2;
    return viewport;
}

static bool has_patience(void *polls, double progress)
{
    (void)progress;
    return ++*(int *)polls < MAX_COUNTED_BLOCKS / REGION_POLL_BLOCKS;
}

static void count_selection(Frame *frame, const World *world, Area area)
{
    RegionCount count = {frame->counts.population, frame->counts.bounds};
    int polls = 0;
    bool has_all = area_equal(area_union(area, count.bounds), area);
    if (has_all || region_count(world, area, &count, &(Task){has_patience, .context = &polls})) {
        frame->selection = area;
        frame->selection_population = count.population;
    }
}

static void capture_world(Frame *frame, const World *world, View view)
{
    Viewport viewport = view.viewport;
    WorldSpec spec = world_spec(world);
    rule_release(frame->rule);
    frame->rule = rule_retain(spec.rule);
    frame->grid = spec.grid;
    frame->is_compact = world_is_compact(world);
    frame->can_be_watched = world_can_be_watched(world);
    frame->generation = world_generation(world);
    frame->has_stats = spec.stats;
    frame->stats = world_stats(world);

    /* Without memory there is less to show, but the game goes on. */
    Error ignored;
    frame->has_counts = world_count(world, &frame->counts, &ignored);
    frame->selection = AREA_EMPTY;
    if (view.with_selection && frame->has_counts)
        count_selection(frame, world, view.selection);
    if (view.follows && frame->has_counts && !area_is_empty(frame->counts.bounds))
        viewport = centred(viewport, frame->counts.bounds, spec.grid);
    size_t count = (size_t)viewport.width * (size_t)viewport.height;
    frame->viewport = (Viewport){0};
    if (count && ARRAY_RESERVE(frame->samples, frame->sample_capacity, count)) {
        frame->viewport = viewport;
        raster_draw(world, viewport, frame->samples);
    }
    frame->has_next = view.with_next && frame->viewport.width && !viewport.level;
    if (frame->has_next)
        probe_next_states(world, viewport, frame->samples);
    frame->has_probe =
        view.with_probe && area_contains(grid_area(spec.grid), view.probe_x, view.probe_y);
    if (frame->has_probe)
        frame->probe = probe_cell(world, view.probe_x, view.probe_y);
}

void frame_capture(Frame *frame, const Game *game, View view)
{
    const Board *board = game_board(game);
    if (board->pattern.world) {
        capture_world(frame, board->pattern.world, view);
        frame->played = game_played(game);
    }
    frame->graph = board->graph;
    graph_cut_after(&frame->graph, frame->generation);
    frame->outlook = board->timeline ? board->timeline->tracker.outlook : (Outlook){0};
    frame->version = board->version;
    frame->clip_phase = game_clip_phase(game);
    notes_free(&frame->notes);
    frame->notes = notes_retain(&board->pattern.notes);
    frame->path = game_origin(game)->path;
    frame->is_modified = game_is_modified(game);
    frame->has_drawing = game_has_unsaved_drawing(game);
    frame->is_running = game_is_running(game);
    frame->can_restore = game_can_restore(game);
    frame->undo_label = game_undo_label(game);
    frame->redo_label = game_redo_label(game);
}

Sample frame_sample_at(const Frame *frame, int64_t x, int64_t y)
{
    Viewport view = frame->viewport;
    uint64_t column =
        (uint64_t)((x - grid_origin_x(frame->grid)) >> view.level) - (uint64_t)view.column;
    uint64_t row = (uint64_t)((y - grid_origin_y(frame->grid)) >> view.level) - (uint64_t)view.row;
    return column < (uint64_t)view.width && row < (uint64_t)view.height
               ? frame->samples[row * (uint64_t)view.width + column]
               : (Sample){0};
}

void frame_drop_samples(Frame *frame)
{
    free(frame->samples);
    frame->samples = NULL;
    frame->sample_capacity = 0;
    frame->viewport = (Viewport){0};
    frame->has_next = false;
}

void frame_free(Frame *frame)
{
    rule_release(frame->rule);
    notes_free(&frame->notes);
    free(frame->samples);
}
