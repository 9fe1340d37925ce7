/* What a game gives up when memory runs short, the cheapest loss first. */
#include "core/game/game_private.h"

static void drop_cache(Board *board)
{
    if (board->pattern.world)
        world_detach(&board->pattern.world, &(Task){0});
    for (int i = 0; board->timeline && i < board->timeline->count; i++)
        world_detach(&board->timeline->checkpoints[i], &(Task){0});
}

static void drop_caches_from(Moment *moment)
{
    for (; moment; moment = moment->next) {
        drop_cache(&moment->board);
        drop_cache(&moment->restore_point);
    }
}

bool game_drop_spares(Game *game)
{
    Board *board = &game->board;
    if (board->timeline && timeline_thin(board->timeline, board->timeline->count / 2,
                                         world_generation(board->pattern.world)))
        return true;
    if (!game->has_caches)
        return false;
    drop_cache(board);
    drop_cache(&game->restore_point);
    drop_caches_from(game->history.undo);
    drop_caches_from(game->history.redo);
    game->has_caches = false;
    return true;
}

static size_t footprint_from(const Moment *moment)
{
    size_t bytes = 0;
    for (; moment; moment = moment->next)
        bytes += sizeof *moment + world_footprint(moment->board.pattern.world);
    return bytes;
}

/* Where it is other games that fill the budget, a small history would be lost for nothing. */
static bool drop_old_history(Game *game)
{
    const Budget *budget = &runtime_resources(game->runtime)->budget;
    size_t wanted = budget_room(budget) + budget->limit / 8;
    bool has_freed = game->carry.origin != NULL;
    world_free(game->carry.origin);
    game->carry.origin = NULL;
    size_t held = footprint_from(game->history.undo) + footprint_from(game->history.redo);
    bool would_help = held >= MIN(budget->limit / 32, budget_room(budget));
    while (would_help && budget_room(budget) < wanted && history_shed(&game->history))
        has_freed = true;
    return has_freed;
}

bool game_make_room(Game *game)
{
    return game_drop_spares(game) || runtime_reclaim(game->runtime) || drop_old_history(game);
}

size_t game_history_share(const Game *game)
{
    return runtime_resources(game->runtime)->budget.limit / 4;
}
