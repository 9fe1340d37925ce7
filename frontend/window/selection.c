#include "frontend/window/selection.h"

#include "core/base/basics.h"
#include "core/os/system.h"
#include "frontend/window/canvas.h"

#include <SDL_clipboard.h>

bool selection_exists(const App *app)
{
    return !area_is_empty(app->selection);
}

bool selection_can_turn(const App *app)
{
    return selection_exists(app) || app->clip.floats;
}

void selection_select_all(App *app)
{
    app->selection = app->frame->counts.bounds;
    app->tool = TOOL_SELECT;
}

void selection_drop(App *app)
{
    if (!app->clip.floats)
        app->selection = AREA_EMPTY;
    app->clip.floats = app->clip.is_due = false;
}

void selection_fill(App *app)
{
    app_send(app, (Request){REQUEST_FILL, .area = app->selection,
                            .soup = {.density = app->launch.settings.density, system_entropy()}});
}

void selection_send(App *app, RequestKind kind)
{
    app_send(app, (Request){kind, .area = app->selection});
}

Area selection_keep_on_grid(const App *app, Area area)
{
    Area grid = grid_area(app->frame->grid);
    int64_t dx = area.left < grid.left     ? grid.left - area.left
                 : area.right > grid.right ? grid.right - area.right
                                           : 0;
    int64_t dy = area.top < grid.top         ? grid.top - area.top
                 : area.bottom > grid.bottom ? grid.bottom - area.bottom
                                             : 0;
    return area_move(area, dx, dy);
}

static bool fits_grid(const App *app, uint64_t width, uint64_t height)
{
    Area grid = grid_area(app->frame->grid);
    return width <= area_width(grid) && height <= area_height(grid);
}

static void move(App *app, Area to, Turn turn)
{
    app_send(app, (Request){REQUEST_MOVE, .area = app->selection,
                            .placement = {to.left, to.top, .turn = turn}});
    if (fits_grid(app, area_width(to), area_height(to)))
        app->selection = to;
}

void selection_move_to(App *app, Area area)
{
    move(app, selection_keep_on_grid(app, area), TURN_NONE);
}

static void ask_for_clip(App *app, Request request)
{
    app->clip.floats = true;
    app->clip.awaited++;
    request.placement.recolor = app->brush;
    app_send(app, request);
}

void selection_turn(App *app, Turn turn)
{
    Area area = app->selection;
    Error error;
    if (app->clip.floats) {
        ask_for_clip(app, (Request){REQUEST_CLIP_TURN, .placement.turn = turn});
    } else if (!region_check(area, &error)) {
        messages_post(&app->messages, MESSAGE_ERROR, "%s", error.message);
    } else {
        /* The halving rounds towards zero, so four turns end where they began. */
        int64_t shift =
            turn & TURN_SWAP ? ((int64_t)area_width(area) - (int64_t)area_height(area)) / 2 : 0;
        move(app,
             selection_keep_on_grid(
                 app, region_placed(
                          area, (Placement){area.left + shift, area.top - shift, .turn = turn})),
             turn);
    }
}

static void float_new(App *app, RequestKind kind, const char *text)
{
    preview_free(app->clip.preview);
    app->clip.preview = NULL;
    app->selection = AREA_EMPTY;
    ask_for_clip(app, (Request){kind, .text = text});
}

void selection_paste(App *app)
{
    char *text = app_read_clipboard(app);
    if (text)
        float_new(app, REQUEST_CLIP_TEXT, text);
    SDL_free(text);
}

void selection_float_file(App *app, const char *path)
{
    float_new(app, REQUEST_CLIP_FILE, path);
}

static Area centred_on(const App *app, int64_t x, int64_t y)
{
    const Preview *preview = app->clip.preview;
    Area area = {0, 0, preview->width - 1, preview->height - 1};
    return selection_keep_on_grid(app,
                                  area_move(area, x - preview->width / 2, y - preview->height / 2));
}

Area selection_float_area(const App *app)
{
    int64_t x, y;
    canvas_aimed_cell(app, &x, &y);
    return centred_on(app, x, y);
}

/* A click can come before the pattern has, and then it waits. */
static void place_if_due(App *app)
{
    if (!app->clip.is_due || app->clip.awaited || !app->clip.preview)
        return;
    Area area = centred_on(app, app->clip.due_x, app->clip.due_y);
    app_send(app, (Request){REQUEST_PASTE, .placement = {.x = area.left, area.top}});
    app->clip.is_due = false;
    app->clip.floats = app->clip.keeps_floating;
    if (app->tool == TOOL_SELECT && !app->clip.floats)
        app->selection = area_intersect(area, grid_area(app->frame->grid));
}

void selection_place(App *app, bool keeps_floating)
{
    canvas_aimed_cell(app, &app->clip.due_x, &app->clip.due_y);
    app->clip.is_due = true;
    app->clip.keeps_floating = keeps_floating;
    place_if_due(app);
}

void selection_take_notice(App *app, Notice *notice)
{
    if (notice->answer.text && notice->kind == NOTICE_DONE) {
        SDL_SetClipboardText(notice->answer.text);
        messages_post(&app->messages, MESSAGE_INFO,
                      "Copied as RLE, which other programs can paste too");
    }
    if (notice->kind == NOTICE_WARNING || request_role(notice->request) != ROLE_SETS_CLIP)
        return;
    preview_free(app->clip.preview);
    const Preview *preview = app->clip.preview = notice->answer.preview;
    notice->answer.preview = NULL;
    if (notice->request == REQUEST_CLIP_AREA)
        return;
    app->clip.awaited--;
    if (!preview) {
        app->clip.floats = app->clip.is_due = false;
    } else if (app->clip.floats &&
               !fits_grid(app, (uint64_t)preview->width, (uint64_t)preview->height)) {
        app->clip.is_due = false;
        dialog_open_grow_grid(app);
    } else if (app->clip.floats && !app->clip.is_due) {
        canvas_make_room(app, preview->width, preview->height);
    }
    place_if_due(app);
}
