#include "request.h"

#include "csv.h"
#include "system.h"

#include <stdlib.h>

enum { CLIP_SAMPLES = 1024, THUMBNAIL_SAMPLES = 128 };

typedef struct {
    const Request *request;
    Table *table;
    Game *game;
    Answer *answer;
    Task *task;
} Job;

void answer_free(Answer *answer)
{
    free(answer->text);
    preview_free(answer->preview);
    free(answer->identity);
}

static World *world_of(Job job)
{
    return game_board(job.game)->pattern.world;
}

static bool make_board(Job job)
{
    const Request *request = job.request;
    Overrides overrides = {request->rule[0] ? request->rule : NULL, request->wish,
                           request->is_copy};
    if (request->kind == REQUEST_NEW)
        return game_new_board(job.game, overrides.rule, request->grid,
                              request->has_soup ? &request->soup : NULL, job.task);
    if (request->kind == REQUEST_RECOVER)
        return autosave_recover(&job.table->autosave, job.game, request->text, overrides, job.task);
    return (request->kind == REQUEST_LOAD ? game_load : game_load_text)(job.game, request->text,
                                                                        overrides, job.task);
}

static bool set_running(Job job, bool running, bool hyperspeed)
{
    game_set_running(job.game, running);
    job.table->pacer.is_hyperspeed = running && hyperspeed;
    pacer_start(&job.table->pacer, system_clock());
    /* Playing nothing fixes the restore point, before a stroke that may be waiting. */
    return !running || game_advance(job.game, 0, PACE_AUTO, job.task);
}

static void autosave_first(Job job)
{
    autosave_hurry(&job.table->autosave);
    autosave_tend(&job.table->autosave, job.game, job.task);
}

static bool play(Job job)
{
    bool is_running = game_is_running(job.game);
    switch (job.request->kind) {
    case REQUEST_TOGGLE_RUNNING:
        return set_running(job, !is_running, false);
    case REQUEST_TOGGLE_HYPERSPEED:
        return set_running(job, true, !(is_running && job.table->pacer.is_hyperspeed));
    case REQUEST_STEP:
        game_set_running(job.game, false);
        return game_advance(job.game, 1, PACE_STEADY, job.task);
    case REQUEST_BACK:
        return game_seek(job.game, world_generation(world_of(job)) - 1, job.task);
    case REQUEST_SEEK:
        return game_seek(job.game, job.request->number, job.task);
    case REQUEST_GO_TO:
        autosave_first(job);
        return game_go_to(job.game, job.request->number, job.task);
    default:
        return game_restore(job.game, job.task);
    }
}

static bool copy(Job job)
{
    Pattern part = {.world = game_extract(job.game, job.request->area, job.task)};
    job.answer->text = part.world ? pattern_print(&part, job.task) : NULL;
    pattern_free(&part);
    return job.answer->text;
}

static bool show_clip(Job job)
{
    const Clip *clip = game_clip(job.game);
    return (job.answer->preview =
                preview_new(clip->world, clip->area, CLIP_SAMPLES, &job.task->error));
}

static bool edit(Job job)
{
    const Request *request = job.request;
    Placement placement = request->placement;
    switch (request->kind) {
    case REQUEST_COPY:
        return copy(job);
    case REQUEST_CUT:
        return copy(job) && game_erase(job.game, request->area, "Cut", job.task);
    case REQUEST_DELETE:
        return game_erase(job.game, request->area, "Delete", job.task);
    case REQUEST_CROP:
        return game_crop(job.game, request->area, job.task);
    case REQUEST_MOVE:
        return game_move(job.game, request->area, placement, job.task);
    case REQUEST_FILL:
        return game_fill(job.game, request->area, request->soup, job.task);
    case REQUEST_CLIP_AREA:
        return game_clip_from_board(job.game, request->area, job.task) && show_clip(job);
    case REQUEST_CLIP_FILE:
    case REQUEST_CLIP_TEXT:
        return game_clip_from_pattern(job.game,
                                      request->kind == REQUEST_CLIP_FILE ? request->text : NULL,
                                      request->text, placement.recolor, job.task) &&
               show_clip(job);
    case REQUEST_CLIP_TURN:
        return game_turn_clip(job.game, placement.turn, job.task) && show_clip(job);
    default:
        return game_paste(job.game, placement.x, placement.y, job.task);
    }
}

/* A selection is followed by itself, on the plane. */
static bool identify(Job job)
{
    bool is_part = !area_is_empty(job.request->area);
    World *world = is_part ? game_extract(job.game, job.request->area, job.task) : world_of(job);
    job.answer->identity = world ? identify_world(world, job.task) : NULL;
    if (is_part)
        world_free(world);
    return job.answer->identity;
}

/* From the last edit to where the board is. */
static bool export_csv(Job job)
{
    const Timeline *timeline = game_board(job.game)->timeline;
    World *world = world_copy(timeline ? timeline_before(timeline, timeline->first) : world_of(job),
                              &job.task->error);
    bool is_saved =
        world && csv_save(job.request->text, world,
                          world_generation(world_of(job)) - world_generation(world), job.task);
    world_free(world);
    return is_saved;
}

static bool make_thumbnail(Job job)
{
    Clip draft;
    job.task->warn = NULL;
    if (!game_read_draft(job.game, job.request->text, NULL, &draft, job.task))
        return false;
    job.answer->preview = preview_new(draft.world, draft.area, THUMBNAIL_SAMPLES, &job.task->error);
    world_free(draft.world);
    return job.answer->preview;
}

static bool perform(Job job)
{
    const Request *request = job.request;
    Game *game = job.game;
    Task *task = job.task;
    switch (request->kind) {
    case REQUEST_SAVE:
        return game_save(game, *request->text ? request->text : NULL, task);
    case REQUEST_RULE:
        return game_set_rule(game, request->rule, task);
    case REQUEST_GRID:
        return game_set_grid(game, request->grid, task);
    case REQUEST_NOTES:
        return game_set_notes(game, &request->notes, task);
    case REQUEST_CLEAR:
        return game_clear(game, task);
    case REQUEST_PAINT:
        return game_paint(game, request->segment, task);
    case REQUEST_UNDO:
    case REQUEST_REDO:
        (request->kind == REQUEST_UNDO ? game_undo : game_redo)(game, task);
        return true;
    case REQUEST_IDENTIFY:
        autosave_first(job);
        return identify(job);
    case REQUEST_EXPORT_IMAGE:
        return image_save(request->text, world_of(job), &request->image, task);
    case REQUEST_EXPORT_CSV:
        return export_csv(job);
    case REQUEST_THUMBNAIL:
        return make_thumbnail(job);
    case REQUEST_SPEED:
        job.table->pacer.speed = request->speed;
        return set_running(job, game_is_running(game), false);
    case REQUEST_LIMITS:
        return game_set_limits(game, request->threads, request->number, &task->error);
    case REQUEST_STOP_AT_OUTLOOK:
        game_stop_at_outlook(game, request->number);
        return true;
    case REQUEST_CATALOG:
        game_set_catalog(game, request->catalog, task);
        return true;
    default:
        return request->kind <= REQUEST_RECOVER   ? make_board(job)
               : request->kind <= REQUEST_RESTORE ? play(job)
                                                  : edit(job);
    }
}

static bool needs_board(const Request *request)
{
    return request->kind == REQUEST_NEW
               ? !request->rule[0]
               : request->kind > REQUEST_RECOVER && request->kind < REQUEST_SPEED;
}

/* A rule that is missing may be in a module that the watcher has not got to yet. */
bool request_perform(const Request *request, Table *table, Answer *answer, Task *task)
{
    Job job = {request, table, table->game, answer, task};
    if (needs_board(request) && !world_of(job))
        return fail(&task->error, "there is no board yet; choose a rule or load a pattern");
    return perform(job) ||
           (task->error.kind == ERROR_NO_RULE && game_rescan(table->game, task) && perform(job));
}

const char *request_activity(RequestKind kind)
{
    static const char *const activities[REQUEST_CATALOG + 1] = {
        [REQUEST_LOAD] = "Loading",           [REQUEST_SAVE] = "Saving",
        [REQUEST_RULE] = "Checking the rule", [REQUEST_STEP] = "Playing ahead",
        [REQUEST_GO_TO] = "Playing ahead",    [REQUEST_BACK] = "Replaying",
        [REQUEST_SEEK] = "Replaying",         [REQUEST_IDENTIFY] = "Identifying",
        [REQUEST_EXPORT_IMAGE] = "Exporting", [REQUEST_EXPORT_CSV] = "Exporting"};
    return activities[kind] ? activities[kind] : "Preparing the board";
}
