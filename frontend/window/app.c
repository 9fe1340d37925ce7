#include "frontend/window/app.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/window/authoring.h"
#include "frontend/window/canvas.h"
#include "frontend/window/document.h"
#include "frontend/window/layout.h"
#include "frontend/window/live_config.h"
#include "frontend/window/patterns.h"
#include "frontend/window/selection.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#define FILE_CHECK_SECONDS 0.25
#define MIN_DRAW_SECONDS 0.008
#define MAX_HANDLING_SECONDS 0.02

static void post_warning(void *context, const char *message)
{
    messages_post(&((App *)context)->messages, MESSAGE_WARNING, "%s", message);
}

Task app_task(App *app)
{
    return (Task){.warn = post_warning, .context = app};
}

static void wake(void *context)
{
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static bool start_game(App *app, Task *task)
{
    if (!launch_start_runtime(&app->launch, SCAN_QUICKLY, task))
        return false;
    GameOptions options = {.stats = true, .interactive = true};
    Game *game = game_new(app->launch.runtime, options, &task->error);
    app->session = game ? session_start(game, wake, NULL, &task->error) : NULL;
    Catalog *catalog = runtime_catalog(app->launch.runtime);
    if (app->session)
        app->authoring.watcher =
            watcher_start(catalog, app->launch.library.text, wake, NULL, &task->error);
    catalog_release(catalog);
    return app->authoring.watcher != NULL;
}

bool app_open(App *app, Error *error)
{
    Task task = app_task(app);
    const Settings *settings = &app->launch.settings;
    bool is_open =
        launch_read_settings(&app->launch, &task) &&
        screen_open(&app->screen, &app->ui, "Life",
                    (Point){(float)settings->window_width, (float)settings->window_height},
                    (float)settings->scale, &task.error) &&
        start_game(app, &task);
    if (!is_open) {
        *error = task.error;
        return false;
    }
    app->config_watch = watch_from_now(app->launch.config_path.text);
    app->camera.cell_size = 10;
    app->fitted = app->selection = AREA_EMPTY;
    app->brush = 1;
    app->speed = settings->speed;
    app->switches[SHOW_STATS] = app->ui.window.w >= 900;
    app->switches[SHOW_GRID_LINES] = true;
    session_take_frame(app->session, &app->frame);
    document_start(app);
    recent_read(&app->recent);
    dialog_offer_recovery(app);
    app_send(app, (Request){REQUEST_SPEED, .speed = app->speed});
    return true;
}

void app_close(App *app)
{
    dialog_close(app);
    preview_free(app->clip.preview);
    trails_clear(&app->trails);
    free(app->opening.text);
    free(app->dropped_text);
    watcher_stop(app->authoring.watcher);
    rule_release(app->authoring.rule);
    session_stop(app->session);
    runtime_free(app->launch.runtime);
    screen_close(&app->screen, &app->ui);
}

void app_send(App *app, Request request)
{
    uint64_t sent = session_send(app->session, request);
    if (sent)
        app->requests_sent = sent;
    else
        messages_post(&app->messages, MESSAGE_ERROR, "The system is out of memory");
    if (request_role(request.kind) != ROLE_BACKSTAGE)
        messages_dismiss(&app->messages, MESSAGE_HINT);
}

void app_choose_rule(App *app, const char *name)
{
    Request request = {app->frame->rule ? REQUEST_RULE : REQUEST_NEW,
                       .grid = settings_grid(&app->launch.settings)};
    str_copy(request.rule, sizeof request.rule, name);
    app_send(app, request);
}

void app_scan_shelf(const App *app, PatternLibrary *library)
{
    RulePath path;
    launch_rule_path(&app->launch, &path);
    pattern_library_scan(library, &path);
}

char *app_read_clipboard(App *app)
{
    char *text = SDL_GetClipboardText();
    if (text && *text)
        return text;
    SDL_free(text);
    messages_post(&app->messages, MESSAGE_WARNING,
                  "The clipboard holds no text, or more than the system will hand over");
    return NULL;
}

void app_open_in_editor(App *app, const char *path)
{
    Error error;
    if (process_edit(path, &error))
        messages_post(&app->messages, MESSAGE_HINT, "Opening %s; changes apply when you save it",
                      path);
    else
        messages_post(&app->messages, MESSAGE_WARNING, "Open %s in an editor (%s)", path,
                      error.message);
}

static void set_title(App *app)
{
    char title[512];
    str_format(title, sizeof title, "%s%s - Life", app->frame->is_modified ? "*" : "",
               document_name(app));
    if (strcmp(title, SDL_GetWindowTitle(app->screen.window)) != 0)
        SDL_SetWindowTitle(app->screen.window, title);
}

static void post_identity(App *app, const Identity *identity)
{
    char text[MESSAGE_SIZE];
    identify_describe(identity, text, sizeof text);
    messages_post(&app->messages, MESSAGE_INFO, "%s%s", text,
                  identity->row_count ? " (press I for the list)" : "");
}

static void take_notice(App *app, Notice *notice)
{
    selection_take_notice(app, notice);
    if (notice->request == REQUEST_THUMBNAIL)
        patterns_take_thumbnail(app, notice);
    else if (notice->answer.identity && app->dialog.show) /* which may hold what is being typed */
        post_identity(app, notice->answer.identity);
    else if (notice->answer.identity)
        dialog_open_identity(app, &notice->answer);
    else if (!dialog_take_notice(app, notice))
        document_take_notice(app, notice);
    answer_free(&notice->answer);
}

static void collect_news(App *app)
{
    Grid grid = app->frame->grid;
    bool had_lost_drawing = app->frame->has_lost_drawing;
    int64_t generation = app->frame->generation;
    bool has_frame = session_take_frame(app->session, &app->frame);
    authoring_collect_news(app);
    if (!has_frame)
        return;
    if (!grid_equal(grid, app->frame->grid)) {
        canvas_fit(app);
        app->selection = area_intersect(app->selection, grid_area(app->frame->grid));
    }
    bool has_jumped = !app->frame->is_running && llabs(app->frame->generation - generation) > 1;
    if (app->frame->is_hyperspeed || app->switches[FOLLOW_PATTERN] ||
        (app->has_leapt && has_jumped))
        canvas_follow(app);
    if (app->switches[SHOW_TRAILS])
        trails_follow(&app->trails, app->frame);
    else
        trails_clear(&app->trails);
    if (app->frame->has_lost_drawing && !had_lost_drawing)
        messages_post(&app->messages, MESSAGE_INFO, "Your drawing was not saved; %s brings it back",
                      app->frame->redo_action ? "Redo (Ctrl+Y)" : "Undo (Ctrl+Z)");
    for (Notice notice; session_take_notice(app->session, &notice);)
        take_notice(app, &notice);
    set_title(app);
}

static void run_pass(App *app)
{
    app->ui.now = system_clock();
    screen_measure(&app->screen, &app->ui);
    ui_begin_pass(&app->ui);
    layout_show(app);
    ui_end_pass(&app->ui);
}

/* X11 delivers text a line at a time. */
static void take_drop(App *app, const SDL_DropEvent *drop)
{
    size_t used = app->dropped_text ? strlen(app->dropped_text) : 0;
    size_t room = drop->type == SDL_DROPTEXT ? strlen(drop->file) + sizeof "\n" : 0;
    char *text = room ? realloc(app->dropped_text, used + room) : NULL;
    if (text) {
        str_format(text + used, room, "%s\n", drop->file);
        app->dropped_text = text;
    } else if (drop->type == SDL_DROPFILE || (drop->type == SDL_DROPCOMPLETE && used)) {
        app->quits_after_save = false;
        dialog_close(app);
        document_open(app, drop->file ? REQUEST_LOAD : REQUEST_LOAD_TEXT,
                      drop->file ? drop->file : app->dropped_text);
        free(app->dropped_text);
        app->dropped_text = NULL;
    }
    SDL_free(drop->file);
}

void app_handle(App *app, const SDL_Event *event)
{
    collect_news(app);
    if (event->type == SDL_QUIT)
        document_quit(app);
    if (event->type >= SDL_DROPFILE && event->type <= SDL_DROPCOMPLETE)
        take_drop(app, &event->drop);
    if (screen_translate(&app->screen, event, &app->ui))
        run_pass(app);
    document_finish_quitting(app);
}

void app_draw(App *app)
{
    collect_news(app);
    document_finish_quitting(app);
    app->ui.theme = app->launch.settings.theme == THEME_LIGHT ? &light_theme : &dark_theme;
    palette_make(&app->palette, app->ui.theme, &app->launch.settings, app->frame->rule);
    screen_begin_picture(&app->screen, &app->ui);
    run_pass(app);
    screen_end_picture(&app->screen, &app->ui);
    session_look_at(app->session, canvas_view(app));
}

/* Sleeps until an event or the deadline. True if there were events. */
static bool handle_events(App *app, double deadline)
{
    SDL_Event event;
    double wait = deadline - system_clock();
    if (!SDL_WaitEventTimeout(&event, (int)ceil(1000 * MAX(wait, 0))))
        return false;
    double stop = system_clock() + MAX_HANDLING_SECONDS;
    do
        app_handle(app, &event);
    while (system_clock() < stop && SDL_PollEvent(&event));
    return true;
}

void app_run(App *app, const volatile sig_atomic_t *is_ended)
{
    double draw_at = system_clock(), drawn_at = 0, check_at = draw_at + FILE_CHECK_SECONDS;
    while (!app->is_done && !*is_ended) {
        bool has_changed = handle_events(app, MIN(draw_at, check_at));
        double now = system_clock();
        if (now >= check_at) {
            has_changed |= live_config_check(app);
            check_at = now + FILE_CHECK_SECONDS;
        }
        if (has_changed)
            draw_at = MIN(draw_at, drawn_at + MIN_DRAW_SECONDS);
        if (now >= draw_at) {
            app_draw(app);
            drawn_at = now;
            draw_at = app->ui.wake_at > 0 ? app->ui.wake_at : INFINITY;
        }
    }
    if (!app->is_done)
        session_leave_work(app->session);
}
