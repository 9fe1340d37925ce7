/* Running the board, and choosing the engine for it. */
#include "core/game/game_private.h"

#include "core/base/basics.h"
#include "core/os/system.h"
#include "core/world/autopilot.h"
#include "core/world/cycle.h"

/* A player would rather wait this many seconds than lose the statistics to HashLife. */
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

WorldSpec game_spec_with(const Game *game, const Board *board, Engine engine)
{
    WorldSpec spec = world_spec(board->pattern.world);
    spec.engine = engine;
    spec.stats = spec.stats || (game->options.stats && !board->has_run);
    return spec;
}

/* If it cannot be done, the board stays with the engine that it has. */
static void change_engine(const Game *game, Board *board, Engine engine, Task *task)
{
    World *world = world_convert(board->pattern.world, game_spec_with(game, board, engine), task);
    if (world)
        board_set_world(board, world);
}

void game_prefer_tiles(Game *game, Board *board, Task *task)
{
    if (world_spec(board->pattern.world).engine == ENGINE_TILES || !game->options.any_engine)
        return;
    WorldSpec spec = game_spec_with(game, board, ENGINE_TILES);
    CellCounts counts;
    /* Tiles need several times the room of the blocks with life: for their neighbours, for the
     * restore point and to grow in. */
    if (world_count(board->pattern.world, &counts, &task->error) &&
        counts.blocks * world_block_bytes(spec) * 8 < budget_room(&spec.resources->budget))
        change_engine(game, board, ENGINE_TILES, task);
}

static void plot(Board *board, Task *task)
{
    const World *world = board->pattern.world;
    CellCounts counts;
    if (world_count(world, &counts, &task->error))
        graph_add(&board->graph,
                  graph_point(world_spec(world).rule, world_generation(world), &counts));
}

static bool advance_once(Game *game, int64_t generations, Pace pace, Task *task)
{
    World **world = &game->board.pattern.world;
    Outlook outlook = game->board.timeline ? game->board.timeline->tracker.outlook : (Outlook){0};
    if (outlook.repeat.is_known && world_generation(*world) >= outlook.repeat.generation &&
        world_spec(*world).engine == ENGINE_TILES)
        return cycle_advance(world, generations, outlook.period, task);
    if (pace == PACE_AUTO && game->options.any_engine)
        return autopilot_advance(world, generations, game->options.interactive ? PATIENCE : 0,
                                 task);
    return world_advance(*world, generations, task);
}

bool game_advance_to(Game *game, int64_t goal, Pace pace, Task *task)
{
    Board *board = &game->board;
    double start = system_clock();
    bool done = advance_once(game, goal - world_generation(board->pattern.world), pace, task);
    game->has_caches |= world_spec(board->pattern.world).engine == ENGINE_HASHLIFE;
    if (board->timeline)
        timeline_note(board->timeline, board->pattern.world, system_clock() - start,
                      game_history_share(game));
    return done;
}

static World *replay(void *timeline, int64_t generation, Task *task)
{
    return timeline_replay(timeline, generation, task);
}

static bool is_looked_after(const Board *board)
{
    return world_spec(board->pattern.world).engine == ENGINE_TILES &&
           !outlook_is_final(&board->timeline->tracker.outlook);
}

static const Onset *look_out(Board *board, Task *task)
{
    OutlookTracker *tracker = &board->timeline->tracker;
    bool is_new = !tracker->has_looked || world_generation(board->pattern.world) > tracker->latest;
    return is_new && is_looked_after(board)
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
        const Onset *onset = look_out(board, task);
        if (onset && onset->generation > board->timeline->first && game->running &&
            game->stops_at_outlook)
            return game_seek(game, onset->generation, task);
        if (now == goal)
            return true;
        int64_t stop =
            pace == PACE_STEADY ? CLAMP(graph_next_due(&board->graph), now + 1, goal) : goal;
        if (pace == PACE_STEADY && is_looked_after(board))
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
    if (!board->timeline && !(board->timeline = timeline_new(board->pattern.world, error)))
        return false;
    return game_can_restore(game) || board_copy(&game->restore_point, board, error);
}

static void suit_engine(Game *game, Pace pace, Task *task)
{
    WorldSpec spec = world_spec(game->board.pattern.world);
    if (pace == PACE_STEADY)
        game_prefer_tiles(game, &game->board, task);
    else if (pace == PACE_LEAP && game->options.any_engine && spec.engine == ENGINE_TILES &&
             grid_is_unbounded(spec.grid))
        change_engine(game, &game->board, ENGINE_HASHLIFE, task);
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
    if (pace != PACE_STEADY && generations && world_spec(board->pattern.world).stats)
        timeline_keep(board->timeline, board->pattern.world, game_history_share(game));
    Engine engine = world_spec(board->pattern.world).engine;
    suit_engine(game, pace, task);
    if (engine == ENGINE_HASHLIFE && pace == PACE_STEADY &&
        world_spec(board->pattern.world).engine == ENGINE_TILES)
        timeline_keep(board->timeline, board->pattern.world, game_history_share(game));
    board->has_run = true;
    return advance_watching(game, now + generations, pace, task);
}
