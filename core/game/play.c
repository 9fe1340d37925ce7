/* Running the board, while the graph, the outlook and the timeline look on. */
#include "core/game/game_private.h"

#include "core/base/basics.h"
#include "core/os/system.h"

/* A player would rather wait this many seconds than lose the statistics to a leap. */
#define PATIENCE 0.5

void game_set_running(Game *game, bool running)
{
    game->running = running;
}

bool game_is_running(const Game *game)
{
    return game->running;
}

void game_stop_at_outlook(Game *game, bool stops)
{
    game->stops_at_outlook = stops;
}

bool game_wants_statistics(const Game *game, const Board *board)
{
    return world_keeps_statistics(board->pattern.world) || (game->options.stats && !board->has_run);
}

bool game_suit_board(const Game *game, Board *board, Pace pace, Task *task)
{
    return pace_suit(&board->pattern.world, pace, game_wants_statistics(game, board), task);
}

static void plot(Board *board, Task *task)
{
    const World *world = board->pattern.world;
    CellCounts counts;
    if (world_count(world, &counts, &task->error))
        graph_add(&board->graph,
                  graph_point(world_spec(world).rule, world_generation(world), &counts));
}

/* 0 unless the board has come to repeat. */
static int64_t known_period(const Board *board)
{
    const Outlook *outlook = board->timeline ? &board->timeline->tracker.outlook : NULL;
    bool repeats = outlook && outlook->repeat.is_known &&
                   world_generation(board->pattern.world) >= outlook->repeat.generation;
    return repeats ? outlook->period : 0;
}

bool game_advance_to(Game *game, int64_t goal, Pace pace, Task *task)
{
    Board *board = &game->board;
    double start = system_clock();
    Itinerary itinerary = {pace, game->options.interactive ? PATIENCE : 0, known_period(board)};
    int64_t generations = goal - world_generation(board->pattern.world);
    bool done = pace_advance(&board->pattern.world, generations, itinerary, task);
    game->has_caches |= world_has_cache(board->pattern.world);
    if (board->timeline)
        timeline_note(board->timeline, board->pattern.world, system_clock() - start,
                      game_history_share(game));
    return done;
}

static World *replay(void *timeline, int64_t generation, Task *task)
{
    return timeline_replay(timeline, generation, task);
}

static bool is_tracked(const Board *board)
{
    return world_can_be_watched(board->pattern.world) &&
           !outlook_is_final(&board->timeline->tracker.outlook);
}

static const Onset *track_outlook(Board *board, Task *task)
{
    OutlookTracker *tracker = &board->timeline->tracker;
    bool is_new = !tracker->has_looked || world_generation(board->pattern.world) > tracker->latest;
    return is_new && is_tracked(board)
               ? outlook_track(tracker, board->pattern.world, replay, board->timeline, task)
               : NULL;
}

/* Stops for the graph and the tracker wherever they are due, except within a leap. */
static bool advance_watching(Game *game, int64_t goal, Pace pace, Task *task)
{
    Board *board = &game->board;
    for (int64_t from = world_generation(board->pattern.world), now = from;;
         now = world_generation(board->pattern.world)) {
        if (now >= graph_next_due(&board->graph))
            plot(board, task);
        const Onset *onset = track_outlook(board, task);
        if (onset && onset->generation > board->timeline->first && game->running &&
            game->stops_at_outlook)
            return game_seek(game, onset->generation, task);
        if (now == goal)
            return true;
        int64_t stop =
            pace == PACE_STEADY ? CLAMP(graph_next_due(&board->graph), now + 1, goal) : goal;
        if (pace == PACE_STEADY && is_tracked(board))
            stop = MIN(stop, now - now % OUTLOOK_STRIDE + OUTLOOK_STRIDE);
        Stage stage = {task, (double)(now - from) / (double)(goal - from),
                       (double)(stop - from) / (double)(goal - from)};
        Task staged = task_for_stage(&stage);
        if ((now > from && !task_poll(task, stage.from)) ||
            !game_advance_to(game, stop, pace, &staged)) {
            task->error = staged.error.message[0] ? staged.error : task->error;
            return false;
        }
    }
}

static bool begin_timeline(Game *game, Error *error)
{
    Board *board = &game->board;
    if (!board->timeline)
        board->played_from = world_generation(board->pattern.world);
    if (!board->timeline && !(board->timeline = timeline_new(board->pattern.world, error)))
        return false;
    return game_can_restore(game) || board_copy(&game->restore_point, board, error);
}

bool game_advance(Game *game, int64_t generations, Pace pace, Task *task)
{
    Board *board = &game->board;
    int64_t now = world_generation(board->pattern.world);
    if (!world_can_advance(board->pattern.world, generations, &task->error))
        return false;
    if (!game->options.interactive)
        return game_advance_to(game, now + generations, pace, task);
    if (!begin_timeline(game, &task->error))
        return false;
    if (!grid_is_unbounded(world_spec(board->pattern.world).grid) && pace == PACE_AUTO)
        pace = PACE_STEADY;
    /* Rewinding can come back to the statistics before a leap, and to the steady pace after it. */
    if (pace != PACE_STEADY && generations && world_keeps_statistics(board->pattern.world))
        timeline_keep(board->timeline, board->pattern.world, game_history_share(game));
    if (game_suit_board(game, board, pace, task) && pace == PACE_STEADY)
        timeline_keep(board->timeline, board->pattern.world, game_history_share(game));
    board->has_run = true;
    return advance_watching(game, now + generations, pace, task);
}
