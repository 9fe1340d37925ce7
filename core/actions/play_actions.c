/* Running the board, rewinding it, and looking ahead. */
#include "core/actions/groups.h"
#include "core/os/system.h"

/* An advance by no generations sets the restore point now. Otherwise a stroke that is next in the
 * queue would become part of it. */
static bool set_running(const Call *call, bool running, bool hyperspeed)
{
    if (running && !game_advance(call->game, 0, PACE_AUTO, call->task))
        return false;
    game_set_running(call->game, running);
    call->live->pacer.is_hyperspeed = running && hyperspeed;
    pacer_start(&call->live->pacer, system_clock());
    return true;
}

static bool toggle_running(const Call *call)
{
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

static bool stop_at_outlook(const Call *call)
{
    game_stop_at_outlook(call->game, call->arguments[0].number);
    return true;
}

static bool step(const Call *call)
{
    game_set_running(call->game, false);
    return game_advance(call->game, call->generation + 1 - world_generation(call_world(call)),
                        PACE_STEADY, call->task);
}

static bool step_back(const Call *call)
{
    return game_seek(call->game, call->generation - 1, call->task);
}

static bool seek(const Call *call)
{
    return game_seek(call->game, call->arguments[0].number, call->task);
}

static bool go_to(const Call *call)
{
    return game_go_to(call->game, call->arguments[0].number, call->task);
}

static bool restore(const Call *call)
{
    return game_restore(call->game, call->task);
}

/* A part of the board is followed by itself, on the plane. */
static Identity *identify_area(const Call *call, Area area)
{
    World *world = game_extract(call->game, area, call->task);
    Identity *identity = world ? identify_world(world, call->task) : NULL;
    if (identity)
        identity->generation += call->generation;
    world_free(world);
    return identity;
}

static bool identify(const Call *call)
{
    Area area = call->arguments[0].area;
    Identity *identity = area_is_empty(area) ? identify_world(call_world(call), call->task)
                                             : identify_area(call, area);
    if (!identity)
        return false;
    *call->result = (Value){
        VALUE_FINDINGS,
        .findings = {identity, .rule = rule_retain(world_spec(call_world(call)).rule),
                     !area_is_empty(area), game_board(call->game)->version, call->generation}};
    Catalog *catalog = runtime_catalog(game_runtime(call->game));
    pattern_library_scan(&call->result->findings.library, catalog_path(catalog));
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

    /* In generations a second, or 0 for as fast as can be. */
    {"play.speed", {VALUE_REAL}, ROLE_ADJUSTS, "Starting", .perform = set_speed},
    {"play.stop_at_outlook", {VALUE_NUMBER}, ROLE_ADJUSTS, "Starting", .perform = stop_at_outlook},

    /* An empty area is the whole board. The result is a findings. */
    {"play.identify", {VALUE_AREA}, ROLE_READS, "Identifying", identify, .means_what_is_shown = true},
    {0},
};
// clang-format on
