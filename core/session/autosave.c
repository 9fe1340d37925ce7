#include "core/session/autosave.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/system.h"

#define DELAY_SECONDS 1.0
#define RETRY_SECONDS 10.0
#define CHECK_SECONDS 0.05

static bool is_wanted(void *context, double progress)
{
    (void)progress;
    return !((Autosave *)context)->is_cancelled;
}

static bool write_copy(Autosave *autosave)
{
    AutosaveFolder *folder = &autosave->folder;
    const Board *board = &autosave->copy;
    bool is_macrocell = world_is_compact(board->pattern.world);
    if (!folder->lock && !autosave_folder_create(folder, &autosave->task.error))
        return false;

    /* At no moment may one board's cells be there with the path of another. */
    Origin kept = autosave_folder_origin(folder);
    if (strcmp(kept.path.text, autosave->origin.path.text) != 0)
        autosave_folder_set_origin(folder, &(Origin){0});
    if (!pattern_save(autosave_folder_file(folder, is_macrocell).text, &board->pattern,
                      &autosave->task))
        return false;
    file_remove(autosave_folder_file(folder, !is_macrocell).text);
    autosave_folder_set_origin(folder, &autosave->origin);
    return true;
}

static void run_writer(void *context)
{
    Autosave *autosave = context;
    double start = system_clock();
    autosave->is_saved = write_copy(autosave);
    autosave->seconds = system_clock() - start;
    autosave->is_done = true;
}

static void join_writer(Autosave *autosave)
{
    if (autosave->writer)
        thread_join(autosave->writer);
    autosave->writer = NULL;
    board_free(&autosave->copy);
}

static uint64_t hash_rule(const Board *board)
{
    return str_hash(world_spec(board->pattern.world).rule->notation);
}

static void note_board(Autosave *autosave, const Board *board)
{
    autosave->version = board->version;
    autosave->rule_hash = hash_rule(board);
    autosave->generation = world_generation(board->pattern.world);
}

static bool has_board(const Autosave *autosave, const Board *board)
{
    return board->version == autosave->version && hash_rule(board) == autosave->rule_hash;
}

static void start_writer(Autosave *autosave, const Game *game)
{
    const Board *board = game_board(game);
    autosave->origin = *game_origin(game);
    autosave->task = (Task){.poll = is_wanted, .context = autosave};
    note_board(autosave, board);
    autosave->due = 0;
    autosave->is_done = autosave->is_cancelled = autosave->is_saved = false;
    if (board_copy(&autosave->copy, board, &autosave->task.error) &&
        world_detach(&autosave->copy.pattern.world, &autosave->task) &&
        !(autosave->writer = thread_start(run_writer, autosave)))
        error_set(&autosave->task.error, "cannot start a thread");
}

static void finish(Autosave *autosave, Task *task)
{
    join_writer(autosave);
    if (!autosave->is_saved && !autosave->has_complained)
        task_warn(task, "Your work is not being autosaved: %s", autosave->task.error.message);
    autosave->has_complained = !autosave->is_saved;
    if (!autosave->is_saved) {
        autosave->version = 0;
        autosave->due = system_clock() + MAX(RETRY_SECONDS, 2 * autosave->seconds);
    }
}

double autosave_tend(Autosave *autosave, Game *game, Task *task)
{
    if (autosave->writer && !autosave->is_done)
        return CHECK_SECONDS;
    if (autosave->writer)
        finish(autosave, task);

    if (!game_is_modified(game))
        autosave_end(autosave);
    if (!game_is_modified(game) || has_board(autosave, game_board(game))) {
        autosave->due = 0;
        return WAIT_FOREVER;
    }
    double now = system_clock();
    if (autosave->due == 0)
        autosave->due = now + MAX(DELAY_SECONDS, 2 * autosave->seconds);
    if (now < autosave->due)
        return autosave->due - now;
    start_writer(autosave, game);
    if (!autosave->writer)
        finish(autosave, task);
    return CHECK_SECONDS;
}

void autosave_hurry(Autosave *autosave)
{
    autosave->due = system_clock();
}

bool autosave_recover(Autosave *autosave, Game *game, const char *path, Overrides overrides,
                      Task *task)
{
    AutosaveFolder folder;
    if (!autosave_folder_claim(&folder, path, &task->error))
        return false;
    Origin origin = autosave_folder_origin(&folder);
    if (!game_recover(game, autosave_folder_pattern(&folder).text, &origin, overrides, task)) {
        autosave_folder_leave(&folder);
        return false;
    }
    autosave_end(autosave);
    autosave->folder = folder;
    note_board(autosave, game_board(game));
    return true;
}

void autosave_end(Autosave *autosave)
{
    autosave->is_cancelled = true;
    join_writer(autosave);
    autosave_folder_remove(&autosave->folder);
    autosave->version = 0;
}

void autosave_leave(Autosave *autosave, Game *game, Task *task)
{
    if (autosave->writer)
        finish(autosave, task);
    const World *world = game_board(game)->pattern.world;
    if (world && world_generation(world) != autosave->generation)
        autosave->version = 0;
    autosave_hurry(autosave);
    autosave_tend(autosave, game, task);
    if (autosave->writer)
        finish(autosave, task);
    autosave_folder_leave(&autosave->folder);
}
