#include "frontend/window/document.h"

#include "core/base/str.h"
#include "frontend/window/authoring.h"
#include "frontend/window/browser.h"
#include "frontend/window/canvas.h"

#include <SDL_clipboard.h>
#include <stdlib.h>

/* Embedded by the build. */
extern const char welcome_pattern[];
enum { WELCOME_WIDTH = 96, WELCOME_HEIGHT = 60 };
static const char small_welcome[] = "#N Glider\nbo$2bo$3o!";

/* If one way to a first board fails, the next is tried, so that the window is of use. */
enum { START_AS_ASKED, START_WELCOME, START_ANY_RULE, START_GIVEN_UP };

static Request with_rule(Request request, const char *rule)
{
    str_copy(request.rule, sizeof request.rule, rule ? rule : "");
    return request;
}

static Request random_board(const App *app, Grid grid, uint64_t seed)
{
    return (Request){REQUEST_NEW, .grid = grid, .has_soup = true,
                     .soup = settings_soup(&app->launch.settings, grid, seed)};
}

static void welcome(App *app, Grid grid, const char *rule)
{
    bool has_room = !grid.width || (grid.width >= WELCOME_WIDTH && grid.height >= WELCOME_HEIGHT);
    Request request = {
        REQUEST_LOAD_TEXT, has_room ? welcome_pattern : small_welcome,
        .wish = {.edges = grid.width ? grid.wraps ? EDGES_WRAP : EDGES_DEAD : EDGES_UNBOUNDED,
                 .usual = grid}};
    if (!has_room && (grid.width < 3 || grid.height < 3))
        request = (Request){REQUEST_NEW, .grid = grid};
    app_send(app, with_rule(request, rule));
    messages_post(&app->messages, MESSAGE_HINT,
                  "Press Space to bring it to life, or draw cells of your own with the mouse.");
}

static void remember_opening(App *app, RequestKind kind, const char *text)
{
    free(app->opening.text);
    app->opening = (Opening){kind, str_duplicate(text)};
}

void document_start(App *app)
{
    const Launch *launch = &app->launch;
    const Options *options = &launch->options;
    Overrides overrides = launch_overrides(launch);
    Grid grid = grid_wish_apply(overrides.grid, settings_grid(&launch->settings));
    const CatalogEntry *first = app->frame->catalog ? catalog_entry(app->frame->catalog, 0) : NULL;

    if (app->start_attempt == START_AS_ASKED && options->word_count) {
        remember_opening(app, REQUEST_LOAD, options->words[0]);
        app_send(app, with_rule((Request){REQUEST_LOAD, options->words[0], .wish = overrides.grid},
                                overrides.rule));
    } else if (app->start_attempt == START_AS_ASKED && options->given[FLAG_RANDOM]) {
        app_send(app, with_rule(random_board(app, grid, options->seed), launch->settings.rule));
    } else if (app->start_attempt <= START_WELCOME) {
        app->start_attempt = START_WELCOME;
        welcome(app, grid, launch->settings.rule);
    } else if (app->start_attempt == START_ANY_RULE && first) {
        welcome(app, grid, first->name);
    }
}

const char *document_name(const App *app)
{
    return app->frame->path.text[0] ? path_name(app->frame->path.text) : "Untitled";
}

void document_new(App *app)
{
    app_send(app, (Request){REQUEST_NEW, .grid = app->frame->grid});
}

Path document_name_with(const App *app, const char *extension)
{
    Path name = path_of(document_name(app));
    if (str_ends_with_nocase(name.text, ".gz"))
        *strrchr(name.text, '.') = '\0';
    if (strchr(name.text, '.') && pattern_is_known_name(name.text))
        *strrchr(name.text, '.') = '\0';
    str_append(name.text, PATH_SIZE, "%s", extension);
    return name;
}

static void load_from(App *app, const char *path)
{
    document_open(app, REQUEST_LOAD, path);
}

void document_load(App *app)
{
    static const Purpose purpose = {"Load a pattern", "Load", "", pattern_is_known_name,
                                    .take = load_from};
    browser_open(app, &purpose, "");
}

static void save_to(App *app, const char *path)
{
    app_send(app, (Request){REQUEST_SAVE, .text = path});
}

/* It offers a format that holds everything. */
void document_save_as(App *app)
{
    static const Purpose purpose = {
        "Save as",
        "Save",
        ".rle suits most patterns, .mc huge ones; also .cells, .lif and .gz",
        pattern_is_known_name,
        save_to,
        pattern_is_writable_name};
    Path other = document_name_with(app, app->frame->is_compact ? ".mc" : ".rle");
    browser_open(app, &purpose,
                 pattern_is_complete_name(document_name(app)) ? document_name(app) : other.text);
}

void document_open(App *app, RequestKind kind, const char *text)
{
    remember_opening(app, kind, text);
    app_send(app, (Request){kind, text, .wish = NO_OVERRIDES.grid});
}

void document_open_copy(App *app, const char *path)
{
    remember_opening(app, REQUEST_LOAD, path);
    app_send(app, (Request){REQUEST_LOAD, path, .wish = NO_OVERRIDES.grid, .is_copy = true});
}

void document_open_under_this_rule(App *app)
{
    Request request = {app->opening.kind, app->opening.text, .wish = NO_OVERRIDES.grid,
                       .is_copy = true};
    app_send(app, with_rule(request, app->frame->rule ? app->frame->rule->notation : DEFAULT_RULE));
}

void document_open_clipboard(App *app)
{
    char *text = app_read_clipboard(app);
    if (text)
        document_open(app, REQUEST_LOAD_TEXT, text);
    SDL_free(text);
}

void document_recover(App *app)
{
    if (!dialog_offer_recovery(app))
        messages_post(&app->messages, MESSAGE_INFO, "No window has left unsaved work behind");
}

void document_save(App *app)
{
    if (pattern_is_writable_name(app->frame->path.text))
        app_send(app, (Request){.kind = REQUEST_SAVE});
    else
        document_save_as(app);
}

void document_quit(App *app)
{
    app->wants_to_quit = true;
}

void document_finish_quitting(App *app)
{
    if (!app->wants_to_quit)
        return;
    if (app->frame->busy && !app->frame->is_saving)
        session_cancel(app->session);
    if (app->frame->requests_done < app->requests_sent)
        return;
    app->wants_to_quit = false;
    const Frame *frame = app->frame;
    if (frame->has_drawing || (frame->is_modified && frame->path.text[0]))
        dialog_open_unsaved(app);
    else if (frame->has_lost_drawing)
        dialog_open_lost_drawing(app);
    else
        app->is_done = true;
}

static void announce(App *app, RequestKind request)
{
    if (request == REQUEST_SAVE) {
        messages_post(&app->messages, MESSAGE_INFO, "Saved %s%s", app->frame->path.text,
                      authoring_can_edit(app) ? ". Whoever opens it needs your rule too; \"life "
                                                "rules export\" writes it for Golly"
                                              : "");
        app->wants_to_quit |= app->quits_after_save;
        app->quits_after_save = false;
    }
    if (request == REQUEST_LOAD || request == REQUEST_SAVE)
        recent_add(&app->recent, app->frame->path.text);
    bool is_new_board = request_role(request) == ROLE_MAKES_BOARD;
    if (is_new_board)
        canvas_fit(app);
    if (is_new_board || request == REQUEST_UNDO || request == REQUEST_REDO)
        app->selection = AREA_EMPTY; /* its cells may be elsewhere now */
    if (request == REQUEST_EXPORT_IMAGE || request == REQUEST_EXPORT_CSV)
        messages_post(&app->messages, MESSAGE_INFO, "Exported %s", app->exported.text);
    if (request == REQUEST_GO_TO)
        canvas_follow(app);
    if (request == REQUEST_UNDO) /* they were about what has now been taken back */
        messages_dismiss(&app->messages, MESSAGE_WARNING);
}

void document_take_notice(App *app, const Notice *notice)
{
    if (notice->kind == NOTICE_WARNING) {
        messages_post(&app->messages, MESSAGE_WARNING, "%s", notice->text);
        return;
    }
    if (notice->kind == NOTICE_DONE) {
        announce(app, notice->request);
        return;
    }
    bool lacks_rule =
        notice->cause == ERROR_NO_RULE && notice->request == app->opening.kind && app->opening.text;
    if (notice->cause == ERROR_WOULD_LOSE) {
        document_save_as(app);
        error_set(&app->dialog.problem, "%s", path_name(notice->text));
        return;
    }
    if (lacks_rule) {
        fprintf(stderr, "%s\n", notice->text);
        dialog_open_missing_rule(app, notice->text);
    } else if (notice->kind == NOTICE_FAILED)
        messages_post(&app->messages, MESSAGE_ERROR, "%s", notice->text);
    else
        messages_post(&app->messages, MESSAGE_INFO, "Cancelled");
    app->quits_after_save = false;
    if (!app->frame->rule && app->start_attempt < START_GIVEN_UP) {
        app->start_attempt++;
        document_start(app);
    }
}
