/* Running the board, rewinding it, and looking ahead. */
#include "core/actions/groups.h"
#include "core/os/system.h"

/* An advance by no generations sets the restore point now. Otherwise a stroke that is next in the
 * queue would become part of it. */
static bool set_running(const Call *call, bool running, bool hyperspeed)
{
    if (running && !game_advance(call->game, 0, PACE_AUTO, call->task))
        return false;
    bool runs_on = game_is_running(call->game) && !hyperspeed;
    int64_t into_step = runs_on ? call->live->pacer.into_step : 0;
    game_set_running(call->game, running);
    call->live->pacer.is_hyperspeed = running && hyperspeed;
    pacer_start(&call->live->pacer, system_clock());
    call->live->pacer.into_step = into_step;
    return true;
}

/* Stopping may have cut a step short, and then the board goes back to the end of the last. */
static bool toggle_running(const Call *call)
{
    int64_t surplus = game_is_running(call->game) ? call->live->pacer.into_step : 0;
    if (surplus && game_can_seek_quickly(call->game))
        return game_seek(call->game, call->generation - surplus, call->task);
    return set_running(call, !game_is_running(call->game), false);
}

static bool toggle_hyperspeed(const Call *call)
{
    return set_running(call, true,
                       !(game_is_running(call->game) && call->live->pacer.is_hyperspeed));
}

static bool set_speed(const Call *call)
{
    call->live->pacer.speed = call->arguments[0].real;
    return set_running(call, game_is_running(call->game), false);
}

static bool set_step(const Call *call)
{
    int64_t step = call->arguments[0].number;
    if (step < 1 || step > MAX_STEP)
        return fail(&call->task->error, "a step is from 1 to 2^48 rounds");
    call->live->pacer.step = step;
    call->live->pacer.into_step = 0;
    return set_running(call, game_is_running(call->game), false);
}

static bool stop_at_outlook(const Call *call)
{
    game_stop_at_outlook(call->game, call->arguments[0].number);
    return true;
}

static bool step(const Call *call)
{
    Pacer *pacer = &call->live->pacer;
    pacer->into_step = game_is_running(call->game) ? pacer->into_step : 0;
    game_set_running(call->game, false);
    int64_t played = world_generation(call_world(call)) - call->generation;
    return game_advance(call->game, pacer->step - pacer->into_step - played,
                        live_game_pace(call->live), call->task);
}

static bool step_back(const Call *call)
{
    return game_seek(call->game, call->generation - call->live->pacer.step, call->task);
}

static bool seek(const Call *call)
{
    return game_seek(call->game, call->arguments[0].number, call->task);
}

static bool go_to(const Call *call)
{
    return game_go_to(call->game, call->arguments[0].number, call->task);
}

static bool set_generation(const Call *call)
{
    return game_set_generation(call->game, call->arguments[0].number, call->task);
}

static bool advance_part(const Call *call, bool inside)
{
    *call->result = call->arguments[0];
    return game_advance_part(call->game, &call->result->area, inside, call->live->pacer.step,
                             call->task);
}

static bool advance_inside(const Call *call)
{
    return advance_part(call, true);
}

static bool advance_outside(const Call *call)
{
    return advance_part(call, false);
}

static bool restore(const Call *call)
{
    return game_restore(call->game, call->task);
}

/* A part of the board is followed by itself, on the plane. */
static Identity *identify_area(const Call *call, Area area, int64_t limit)
{
    Placement in_place = {.x = area.left, .y = area.top};
    World *world =
        region_extract_at(call_world(call), area, in_place, call->generation, call->task);
    Identity *identity = world ? identify_world(world, limit, DEPTH_FULL, call->task) : NULL;
    world_free(world);
    return identity;
}

static bool identify(const Call *call)
{
    Area area = call->arguments[0].area;
    int64_t limit = MAX(call->arguments[1].number, 0);
    Identity *identity = area_is_empty(area)
                             ? identify_world(call_world(call), limit, DEPTH_FULL, call->task)
                             : identify_area(call, area, limit);
    if (!identity)
        return false;
    Rule *rule = rule_retain(world_spec(call_world(call)).rule);
    *call->result = (Value){VALUE_FINDINGS,
                            .findings = {identity, .rule = rule, game_board(call->game)->version,
                                         call->generation, limit, area}};
    Catalog *catalog = runtime_catalog(game_runtime(call->game));
    object_names_load(&call->result->findings.names, catalog, rule);
    catalog_release(catalog);
    return true;
}

static bool can_go_back(const Frame *frame)
{
    return frame->generation > frame->played.first;
}

static bool can_restore(const Frame *frame)
{
    return frame->can_restore;
}

// clang-format off
const Action play_actions[] = {
    {"play.start_or_stop", .role = ROLE_PLAYS, "Starting", toggle_running},
    {"play.hyperspeed", .role = ROLE_PLAYS, "Starting", toggle_hyperspeed},
    {"play.step", .role = ROLE_PLAYS, "Playing ahead", step},
    {"play.back", .role = ROLE_PLAYS, "Replaying", step_back, can_go_back},
    {"play.restore", .role = ROLE_EDITS, "Restoring", restore, can_restore},

    /* The number is a generation. Seeking stays among those played since the last edit. */
    {"play.seek", {VALUE_NUMBER}, ROLE_PLAYS, "Replaying", .perform = seek},
    {"play.go_to", {VALUE_NUMBER}, ROLE_PLAYS, "Playing ahead", .perform = go_to},
    {"play.set_generation", {VALUE_NUMBER}, ROLE_EDITS, "Editing", .perform = set_generation},

    /* These go by the step. The result is the area, grown to hold the cells that have left it. */
    {"play.advance_selection", {VALUE_AREA}, ROLE_EDITS, "Playing ahead", .perform = advance_inside},
    {"play.advance_outside", {VALUE_AREA}, ROLE_EDITS, "Playing ahead", .perform = advance_outside},

    /* The generations in a step; and steps a second, or 0 for as fast as can be. */
    {"play.step_by", {VALUE_NUMBER}, ROLE_ADJUSTS, "Starting", .perform = set_step},
    {"play.speed", {VALUE_REAL}, ROLE_ADJUSTS, "Starting", .perform = set_speed},
    {"play.stop_at_outlook", {VALUE_NUMBER}, ROLE_ADJUSTS, "Starting", .perform = stop_at_outlook},

    /* An empty area is the whole board, and the number is how far to look. The result is a findings. */
    {"play.identify", {VALUE_AREA, VALUE_NUMBER}, ROLE_READS, "Identifying", identify, .means_what_is_shown = true},
    {0},
};
// clang-format on
