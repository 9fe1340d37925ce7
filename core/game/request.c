#include "request.h"

#include "system.h"

static void set_running(Game *game, Pacer *pacer, bool running, bool hyperspeed)
{
    game_set_running(game, running);
    pacer->is_hyperspeed = running && hyperspeed;
    pacer_start(pacer, system_clock());
}

static bool go_to(Game *game, int64_t generation, Task *task)
{
    game_set_running(game, false);
    if (generation < world_generation(game_board(game)->pattern.world) &&
        !game_return_before(game, generation, task))
        return false;
    int64_t ahead = generation - world_generation(game_board(game)->pattern.world);
    return game_advance(game, ahead, PACE_AUTO, task);
}

static bool needs_board(const Request *request)
{
    RequestKind kind = request->kind;
    return kind == REQUEST_NEW ? !request->rule[0] : kind > REQUEST_RECOVER && kind < REQUEST_SPEED;
}

static bool perform(const Request *request, Table *table, Task *task)
{
    Game *game = table->game;
    Pacer *pacer = &table->pacer;
    if (needs_board(request) && !game_board(game)->pattern.world)
        return fail(&task->error, "there is no board yet; choose a rule or load a pattern");
    const char *rule = request->rule[0] ? request->rule : NULL;
    Overrides overrides = {rule, request->wish, request->is_copy};
    bool is_hyperspeed = game_is_running(game) && pacer->is_hyperspeed;
    switch (request->kind) {
    case REQUEST_NEW:
        return game_new_board(game, rule, request->grid, request->has_soup ? &request->soup : NULL,
                              task);
    case REQUEST_LOAD:
        return game_load(game, request->text, overrides, task);
    case REQUEST_LOAD_TEXT:
        return game_load_text(game, request->text, overrides, task);
    case REQUEST_RECOVER:
        return autosave_recover(&table->autosave, game, request->text, overrides, task);
    case REQUEST_NOTES:
        return game_set_notes(game, &request->notes, task);
    case REQUEST_SAVE:
        return game_save(game, *request->text ? request->text : NULL, task);
    case REQUEST_RULE:
        return game_set_rule(game, request->rule, task);
    case REQUEST_GRID:
        return game_set_grid(game, request->grid, task);
    case REQUEST_CLEAR:
        return game_clear(game, task);
    case REQUEST_PAINT:
        return game_paint(game, request->segment, task);
    case REQUEST_TOGGLE_RUNNING:
    case REQUEST_TOGGLE_HYPERSPEED:
        if (request->kind == REQUEST_TOGGLE_RUNNING)
            set_running(game, pacer, !game_is_running(game), false);
        else
            set_running(game, pacer, true, !is_hyperspeed);
        /* Playing nothing fixes the restore point, before a stroke that may be waiting. */
        return !game_is_running(game) || game_advance(game, 0, PACE_AUTO, task);
    case REQUEST_STEP:
        game_set_running(game, false);
        return game_advance(game, 1, PACE_STEADY, task);
    case REQUEST_GO_TO:
        autosave_hurry(&table->autosave);
        autosave_tend(&table->autosave, game, task);
        return go_to(game, request->number, task);
    case REQUEST_RESTORE:
        return game_restore(game, task);
    case REQUEST_UNDO:
        game_undo(game, task);
        return true;
    case REQUEST_REDO:
        game_redo(game, task);
        return true;
    case REQUEST_SPEED:
        pacer->speed = request->speed;
        set_running(game, pacer, game_is_running(game), false);
        return true;
    case REQUEST_LIMITS:
        return game_set_limits(game, request->threads, request->number, &task->error);
    case REQUEST_CATALOG:
        game_set_catalog(game, request->catalog, task);
        return true;
    }
    return true;
}

/* A rule that is missing may be in a module that the watcher has not got to yet. */
bool request_perform(const Request *request, Table *table, Task *task)
{
    return perform(request, table, task) ||
           (task->error.kind == ERROR_NO_RULE && game_rescan(table->game, task) &&
            perform(request, table, task));
}

const char *request_activity(RequestKind kind)
{
    switch (kind) {
    case REQUEST_LOAD:
        return "Loading";
    case REQUEST_SAVE:
        return "Saving";
    case REQUEST_RULE:
        return "Checking the rule";
    case REQUEST_STEP:
    case REQUEST_GO_TO:
        return "Playing ahead";
    default:
        return "Preparing the board";
    }
}
