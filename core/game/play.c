/* Running the board, and choosing the engine for it. */
#include "game_private.h"

#include "autopilot.h"
#include "basics.h"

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
    Census census;
    /* Tiles need several times the room of the blocks with life: for their neighbours, for the
     * restore point and to grow in. */
    if (world_census(board->pattern.world, &census, &task->error) &&
        census.blocks * world_block_bytes(spec) * 8 < budget_room(&game->resources.budget))
        change_engine(game, board, ENGINE_TILES, task);
}

static void plot(Board *board, Task *task)
{
    const World *world = board->pattern.world;
    Census census;
    if (world_census(world, &census, &task->error))
        graph_add(&board->graph,
                  graph_point(world_spec(world).rule, world_generation(world), &census));
}

static bool advance_once(Game *game, int64_t generations, Pace pace, Task *task)
{
    World **world = &game->board.pattern.world;
    if (pace == PACE_AUTO && game->options.any_engine)
        return autopilot_advance(world, generations, game->options.interactive ? PATIENCE : 0,
                                 task);
    return world_advance(*world, generations, task);
}

static bool advance_to(Game *game, int64_t goal, Pace pace, Task *task)
{
    bool done;
    do
        done = advance_once(game, goal - world_generation(game->board.pattern.world), pace, task);
    while (!done && game_free_memory(game, &task->error));
    game->has_caches |= world_spec(game->board.pattern.world).engine == ENGINE_HASHLIFE;
    return done;
}

/* Stops for the graph wherever a point is due, except within a leap. */
static bool advance_plotting(Game *game, int64_t goal, Pace pace, Task *task)
{
    Board *board = &game->board;
    for (int64_t now = world_generation(board->pattern.world);;
         now = world_generation(board->pattern.world)) {
        if (now >= graph_next_due(&board->graph))
            plot(board, task);
        if (now == goal)
            return true;
        int64_t stop =
            pace == PACE_STEADY ? CLAMP(graph_next_due(&board->graph), now + 1, goal) : goal;
        if (!advance_to(game, stop, pace, task))
            return false;
    }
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
    if (game->options.interactive && !game_can_restore(game) &&
        !game_copy_board(game, &game->restore_point, board, &task->error))
        return false;
    suit_engine(game, pace, task);
    board->has_run = true;
    return game->options.interactive ? advance_plotting(game, now + generations, pace, task)
                                     : advance_to(game, now + generations, pace, task);
}
