#include "core/session/action.h"

static bool needs_board(const Action *action)
{
    return action->role != ROLE_OPENS && action->role != ROLE_ADJUSTS;
}

bool action_is_enabled(const Action *action, const Frame *frame)
{
    return (frame->rule || !needs_board(action)) &&
           (!action->is_enabled || action->is_enabled(frame));
}

static bool check_arguments(const Action *action, const Value *arguments, Error *error)
{
    for (int i = 0; i < MAX_ARGUMENTS; i++) {
        ValueType given = arguments ? arguments[i].type : VALUE_NONE;
        if (given != action->takes[i])
            return fail(error, "argument %d of %s must be %s, and is %s", i + 1, action->name,
                        value_type_name(action->takes[i]), value_type_name(given));
        if (given == VALUE_NONE)
            break;
    }
    return true;
}

/* A rule that is missing may be in a module that the watcher has not got to yet. */
static bool remedy(const Call *call)
{
    ErrorKind lack = call->task->error.kind;
    return (lack == ERROR_MEMORY && game_make_room(call->game)) ||
           (lack == ERROR_NO_RULE && runtime_rescan(game_runtime(call->game), call->task));
}

/* An action that fails loses nothing, so it can be tried again as a whole. */
static bool persist(bool (*perform)(const Call *call), const Call *call)
{
    while (!perform(call)) {
        value_free(call->result);
        if (!remedy(call))
            return false;
    }
    return true;
}

static bool go_back(const Call *call)
{
    bool is_running = game_is_running(call->game);
    bool is_there = game_seek(call->game, call->generation, call->task);
    game_set_running(call->game, is_running);
    return is_there;
}

bool action_perform(const Action *action, const Value *arguments, int64_t generation,
                    LiveGame *live, Value *result, Task *task)
{
    const World *world = game_board(live->game)->pattern.world;
    Call call = {live, live->game, arguments, result, generation, task};
    result->type = VALUE_NONE;
    if (!check_arguments(action, arguments, &task->error))
        return false;
    if (!world && needs_board(action))
        return fail(&task->error, "there is no board yet; choose a rule or load a pattern");

    if (generation != CURRENT_GENERATION && generation != world_generation(world) &&
        !game_can_seek_quickly(live->game)) {
        task_warn(task, "Going back to the round on show would take long, so this is round %s",
                  number_grouped(world_generation(world)).text);
        generation = CURRENT_GENERATION;
    }
    if (generation == CURRENT_GENERATION)
        call.generation = world ? world_generation(world) : 0;
    else if (!persist(go_back, &call))
        return false;
    return persist(action->perform, &call);
}
