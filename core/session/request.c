#include "core/session/request.h"

#include "core/export/csv.h"
#include "core/os/system.h"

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

static Overrides overrides_of(const Request *request)
{
    return (Overrides){request->rule[0] ? request->rule : NULL, request->wish,
                       .is_copy = request->is_copy};
}

static bool new_board(Job job)
{
    const Request *request = job.request;
    return game_new_board(job.game, overrides_of(request).rule, request->grid,
                          request->has_soup ? &request->soup : NULL, job.task);
}

static bool load(Job job)
{
    return (job.request->kind == REQUEST_LOAD ? game_load : game_load_text)(
        job.game, job.request->text, overrides_of(job.request), job.task);
}

static bool recover(Job job)
{
    return autosave_recover(&job.table->autosave, job.game, job.request->text,
                            overrides_of(job.request), job.task);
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

static bool toggle_running(Job job)
{
    return set_running(job, !game_is_running(job.game), false);
}

static bool toggle_hyperspeed(Job job)
{
    return set_running(job, true, !(game_is_running(job.game) && job.table->pacer.is_hyperspeed));
}

static bool step(Job job)
{
    game_set_running(job.game, false);
    return game_advance(job.game, 1, PACE_STEADY, job.task);
}

static bool step_back(Job job)
{
    return game_seek(job.game, world_generation(world_of(job)) - 1, job.task);
}

static bool seek(Job job)
{
    return game_seek(job.game, job.request->number, job.task);
}

static bool go_to(Job job)
{
    autosave_first(job);
    return game_go_to(job.game, job.request->number, job.task);
}

static bool restore(Job job)
{
    return game_restore(job.game, job.task);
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

static bool cut(Job job)
{
    return copy(job) && game_erase(job.game, job.request->area, "Cut", job.task);
}

static bool erase(Job job)
{
    return game_erase(job.game, job.request->area, "Delete", job.task);
}

static bool crop(Job job)
{
    return game_crop(job.game, job.request->area, job.task);
}

static bool move(Job job)
{
    return game_move(job.game, job.request->area, job.request->placement, job.task);
}

static bool fill(Job job)
{
    return game_fill(job.game, job.request->area, job.request->soup, job.task);
}

static bool clip_area(Job job)
{
    return game_clip_from_board(job.game, job.request->area, job.task) && show_clip(job);
}

static bool clip_pattern(Job job)
{
    const Request *request = job.request;
    const char *path = request->kind == REQUEST_CLIP_FILE ? request->text : NULL;
    return game_clip_from_pattern(job.game, path, request->text, request->placement.recolor,
                                  job.task) &&
           show_clip(job);
}

static bool turn_clip(Job job)
{
    return game_turn_clip(job.game, job.request->placement.turn, job.task) && show_clip(job);
}

static bool paste(Job job)
{
    return game_paste(job.game, job.request->placement.x, job.request->placement.y, job.task);
}

/* A selection is followed by itself, on the plane. */
static bool identify(Job job)
{
    autosave_first(job);
    bool is_part = !area_is_empty(job.request->area);
    World *world = is_part ? game_extract(job.game, job.request->area, job.task) : world_of(job);
    job.answer->identity = world ? identify_world(world, job.task) : NULL;
    job.answer->is_of_area = is_part;
    if (is_part && job.answer->identity)
        job.answer->identity->generation += world_generation(world_of(job));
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
    bool is_saved = world && csv_save(job.request->text, world,
                                      world_generation(world_of(job)) - world_generation(world),
                                      csv_step_world, world, job.task);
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

static bool export_image(Job job)
{
    return image_save(job.request->text, world_of(job), &job.request->image, job.task);
}

static bool save(Job job)
{
    return game_save(job.game, *job.request->text ? job.request->text : NULL, job.task);
}

static bool set_rule(Job job)
{
    return game_set_rule(job.game, job.request->rule, job.task);
}

static bool set_grid(Job job)
{
    return game_set_grid(job.game, job.request->grid, job.task);
}

static bool set_notes(Job job)
{
    return game_set_notes(job.game, &job.request->notes, job.task);
}

static bool clear(Job job)
{
    return game_clear(job.game, job.task);
}

static bool paint(Job job)
{
    return game_paint(job.game, job.request->segment, job.task);
}

static bool undo_or_redo(Job job)
{
    (job.request->kind == REQUEST_UNDO ? game_undo : game_redo)(job.game, job.task);
    return true;
}

static bool set_speed(Job job)
{
    job.table->pacer.speed = job.request->speed;
    return set_running(job, game_is_running(job.game), false);
}

static bool set_limits(Job job)
{
    runtime_set_limits(game_runtime(job.game), (Limits){job.request->threads, job.request->number});
    return true;
}

static bool set_stopping(Job job)
{
    game_stop_at_outlook(job.game, job.request->number);
    return true;
}

static bool set_catalog(Job job)
{
    Catalog *old = runtime_catalog(game_runtime(job.game));
    catalog_warn(job.request->catalog, old, job.task);
    catalog_release(old);
    runtime_set_catalog(game_runtime(job.game), job.request->catalog);
    game_refresh_rule(job.game, job.task);
    return true;
}

static const struct {
    bool (*perform)(Job job);
    const char *activity;
    RequestRole role;
    bool needs_no_board;
} kinds[] = {
    [REQUEST_NEW] = {new_board, "Preparing the board", ROLE_MAKES_BOARD, true},
    [REQUEST_LOAD] = {load, "Loading", ROLE_MAKES_BOARD, true},
    [REQUEST_LOAD_TEXT] = {load, "Loading", ROLE_MAKES_BOARD, true},
    [REQUEST_RECOVER] = {recover, "Loading", ROLE_MAKES_BOARD, true},
    [REQUEST_SAVE] = {save, "Saving", ROLE_ON_BOARD, false},
    [REQUEST_RULE] = {set_rule, "Checking the rule", ROLE_ON_BOARD, false},
    [REQUEST_GRID] = {set_grid, "Resizing", ROLE_ON_BOARD, false},
    [REQUEST_NOTES] = {set_notes, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_CLEAR] = {clear, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_PAINT] = {paint, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_UNDO] = {undo_or_redo, "Undoing", ROLE_ON_BOARD, false},
    [REQUEST_REDO] = {undo_or_redo, "Redoing", ROLE_ON_BOARD, false},
    [REQUEST_TOGGLE_RUNNING] = {toggle_running, "Starting", ROLE_ON_BOARD, false},
    [REQUEST_TOGGLE_HYPERSPEED] = {toggle_hyperspeed, "Starting", ROLE_ON_BOARD, false},
    [REQUEST_STEP] = {step, "Playing ahead", ROLE_ON_BOARD, false},
    [REQUEST_BACK] = {step_back, "Replaying", ROLE_ON_BOARD, false},
    [REQUEST_SEEK] = {seek, "Replaying", ROLE_ON_BOARD, false},
    [REQUEST_GO_TO] = {go_to, "Playing ahead", ROLE_ON_BOARD, false},
    [REQUEST_RESTORE] = {restore, "Restoring", ROLE_ON_BOARD, false},
    [REQUEST_COPY] = {copy, "Copying", ROLE_ON_BOARD, false},
    [REQUEST_CUT] = {cut, "Copying", ROLE_ON_BOARD, false},
    [REQUEST_DELETE] = {erase, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_CROP] = {crop, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_MOVE] = {move, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_FILL] = {fill, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_CLIP_AREA] = {clip_area, "Copying", ROLE_SETS_CLIP, false},
    [REQUEST_CLIP_FILE] = {clip_pattern, "Loading", ROLE_SETS_CLIP, false},
    [REQUEST_CLIP_TEXT] = {clip_pattern, "Loading", ROLE_SETS_CLIP, false},
    [REQUEST_CLIP_TURN] = {turn_clip, "Turning", ROLE_SETS_CLIP, false},
    [REQUEST_PASTE] = {paste, "Editing", ROLE_ON_BOARD, false},
    [REQUEST_IDENTIFY] = {identify, "Identifying", ROLE_ON_BOARD, false},
    [REQUEST_EXPORT_IMAGE] = {export_image, "Exporting", ROLE_ON_BOARD, false},
    [REQUEST_EXPORT_CSV] = {export_csv, "Exporting", ROLE_ON_BOARD, false},
    [REQUEST_THUMBNAIL] = {make_thumbnail, "Loading", ROLE_BACKSTAGE, false},
    [REQUEST_SPEED] = {set_speed, "Starting", ROLE_BACKSTAGE, true},
    [REQUEST_LIMITS] = {set_limits, "Applying life.ini", ROLE_BACKSTAGE, true},
    [REQUEST_STOP_AT_OUTLOOK] = {set_stopping, "Starting", ROLE_BACKSTAGE, true},
    [REQUEST_CATALOG] = {set_catalog, "Checking the rule", ROLE_BACKSTAGE, true},
};

/* A rule that is missing may be in a module that the watcher has not got to yet. */
bool request_perform(const Request *request, Table *table, Answer *answer, Task *task)
{
    Job job = {request, table, table->game, answer, task};
    bool (*perform)(Job) = kinds[request->kind].perform;
    bool takes_rule_from_board = request->kind == REQUEST_NEW && !request->rule[0];
    if (!world_of(job) && (!kinds[request->kind].needs_no_board || takes_rule_from_board))
        return fail(&task->error, "there is no board yet; choose a rule or load a pattern");
    while (!perform(job))
        if (!(task->error.kind == ERROR_MEMORY && game_make_room(table->game)) &&
            !(task->error.kind == ERROR_NO_RULE && runtime_rescan(game_runtime(table->game), task)))
            return false;
    return true;
}

const char *request_activity(RequestKind kind)
{
    return kinds[kind].activity;
}

RequestRole request_role(RequestKind kind)
{
    return kinds[kind].role;
}
