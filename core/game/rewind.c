/* Going to any generation of the board's timeline. */
#include "core/game/game_private.h"

#include "core/base/basics.h"

GenerationRange game_played(const Game *game)
{
    const Timeline *timeline = game->board.timeline;
    int64_t now = world_generation(game->board.pattern.world);
    return timeline ? (GenerationRange){timeline->first, MAX(timeline->last, now)}
                    : (GenerationRange){now, now};
}

/* Each stint covers half of what is left, so the checkpoints crowd towards the goal, and a further
 * step back has little to replay. */
static bool replay_to(Game *game, int64_t goal, Task *task)
{
    Pace pace = goal <= game->board.timeline->counted_until ? PACE_STEADY : PACE_AUTO;
    for (int64_t left; (left = goal - world_generation(game->board.pattern.world));)
        if (!game_advance_to(game, goal - (pace == PACE_STEADY ? left / 2 : 0), pace, task))
            return false;
    return true;
}

bool game_seek(Game *game, int64_t generation, Task *task)
{
    Board *board = &game->board;
    GenerationRange span = game_played(game);
    int64_t now = world_generation(board->pattern.world);
    generation = CLAMP(generation, span.first, span.last);
    game->running = false;
    game->gesture = GESTURE_NONE;
    if (generation == now)
        return true;
    if (now == span.last)
        timeline_keep(board->timeline, board->pattern.world, game_history_share(game));
    World *checkpoint = timeline_before(board->timeline, generation);
    bool lacks_count = generation <= board->timeline->counted_until &&
                       !world_keeps_statistics(board->pattern.world);
    if (now > generation || now < world_generation(checkpoint) || lacks_count) {
        World *world = world_copy(checkpoint, &task->error);
        if (!world)
            return false;
        board_set_world(board, world);
    }
    return replay_to(game, generation, task);
}

bool game_can_seek_quickly(const Game *game)
{
    const Board *board = &game->board;
    return !board->timeline || timeline_replay_seconds(board->timeline, board->pattern.world) < 1;
}

/* Whether the board has come from its restore point by playing alone. */
static bool has_only_played(const Game *game)
{
    const Board *start = &game->restore_point, *board = &game->board;
    return game_can_restore(game) && start->version == board->version &&
           rule_is_same(world_spec(start->pattern.world).rule,
                        world_spec(board->pattern.world).rule);
}

bool game_go_to(Game *game, int64_t generation, Task *task)
{
    if (generation < game_played(game).first) {
        const Board *start = has_only_played(game) ? &game->restore_point : &game->board;
        int64_t earliest = MIN(world_generation(start->pattern.world), game_played(game).first);
        if (generation < earliest)
            return fail(&task->error, "this board goes back only as far as round %s%s",
                        number_grouped(earliest).text,
                        game_can_restore(game) && !has_only_played(game)
                            ? ", when it was changed; Restore has its first cells"
                            : "");
        if (!game_restore(game, task))
            return false;
    }
    return game_seek(game, generation, task) &&
           game_advance(game, generation - world_generation(game->board.pattern.world), PACE_AUTO,
                        task);
}
