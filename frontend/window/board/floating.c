#include "frontend/window/board/floating.h"

#include "core/actions/actions.h"
#include "frontend/ui/question.h"
#include "frontend/window/board/selection.h"

#include <stdlib.h>

enum { TREMOR = 8 }; /* in pixels: a pointer that has moved no further was not meant to move */

void floating_drop(Editor *editor)
{
    editor->floating.phase.editing = 0;
    editor->floating.floats = editor->floating.is_due = false;
}

static void find_hold(const Editor *editor, int64_t *x, int64_t *y)
{
    const Floating *floating = &editor->floating;
    *x = floating->x;
    *y = floating->y;
    if (!floating->is_pinned && !floating->is_due && canvas_has_pointer(editor->canvas))
        canvas_aimed_cell(editor->canvas, x, y);
}

void floating_follow_pointer(Editor *editor)
{
    find_hold(editor, &editor->floating.x, &editor->floating.y);
}

Area floating_area(const Editor *editor)
{
    int64_t x, y;
    find_hold(editor, &x, &y);
    return selection_keep_on_grid(editor_grid(editor),
                                  area_move(editor->floating.preview->area, x, y));
}

/* A click can come before the pattern has, and then it waits. */
static void place_if_due(Editor *editor)
{
    Floating *floating = &editor->floating;
    if (!floating->is_due || floating->awaited || !floating->preview)
        return;
    Area area = floating_area(editor);
    Placement placement = {.x = area.left, .y = area.top};
    action_send(editor->session, "clip.place",
                ARGS(ARG_PLACEMENT(placement), ARG_NUMBER(floating->mode)));
    floating->is_due = false;
    floating->floats = floating->keeps_floating;
    if (editor->tool == TOOL_SELECT && !floating->floats)
        editor->selection = area_intersect(area, grid_area(editor_grid(editor)));
}

void floating_place(Editor *editor, bool keeps_floating)
{
    Floating *floating = &editor->floating;
    floating_follow_pointer(editor);
    floating->is_due = true;
    floating->keeps_floating = keeps_floating;
    place_if_due(editor);
}

static bool is_left_behind(const Editor *editor)
{
    const Floating *floating = &editor->floating;
    SDL_Point at = canvas_pointer(editor->canvas);
    int64_t x, y;
    canvas_aimed_cell(editor->canvas, &x, &y);
    return floating->is_pinned && !area_contains(floating_area(editor), x, y) &&
           abs(at.x - floating->pinned_from.x) + abs(at.y - floating->pinned_from.y) > TREMOR;
}

void floating_click(Editor *editor, bool keeps_floating)
{
    if (is_left_behind(editor))
        editor->floating.is_pinned = false;
    else
        floating_place(editor, keeps_floating);
}

static int64_t grown_side(int64_t side, int64_t needed)
{
    return side ? MAX(side, (needed + MAX(needed / 4, 48) + 15) / 16 * 16) : 0;
}

static Grid grown_grid(const Editor *editor)
{
    Grid grid = editor_grid(editor);
    grid.width = grown_side(grid.width, editor->floating.preview->width);
    grid.height = grown_side(grid.height, editor->floating.preview->height);
    if (grid.twist == TWIST_SPHERE)
        grid.width = MAX(grid.width, grid.height);
    return MAX(grid.width, grid.height) > MAX_SIDE ? (Grid){0} : grid_settle(grid);
}

static void take_growing(void *client, int answer, void *about)
{
    (void)about;
    Editor *editor = client;
    if (answer == 0 && editor->floating.preview)
        action_send(editor->session, "grid.set", ARGS(ARG_GRID(grown_grid(editor))));
    else
        floating_drop(editor);
}

static void make_room(Editor *editor)
{
    static const Question question = {"Grow the grid?", {"Grow", "Cancel"}, .take = take_growing};
    const Preview *preview = editor->floating.preview;
    Area all = grid_area(editor_grid(editor));
    if ((uint64_t)preview->width > area_width(all) ||
        (uint64_t)preview->height > area_height(all)) {
        editor->floating.is_due = false;
        question_ask(
            editor->dialogs, &question, editor, NULL,
            "The pattern is %s × %s, which is larger than this grid. It would fit on this one: %s.",
            number_grouped(preview->width).text, number_grouped(preview->height).text,
            grid_describe(grown_grid(editor)).text);
    } else if (!editor->floating.is_due) {
        canvas_make_room(editor->canvas, preview->width, preview->height);
    }
}

static void set_preview(Floating *floating, Preview *preview)
{
    preview_free(floating->preview);
    floating->preview = preview;
}

/* A turn or a step that fails leaves the pattern as it was. */
static bool take_preview(void *context, Request *request)
{
    Editor *editor = context;
    Floating *floating = &editor->floating;
    if (request->outcome == REQUEST_DONE)
        set_preview(floating, request->result.preview);
    request->result.type = VALUE_NONE;
    if (!floating->preview)
        floating_drop(editor);
    if (request->id != floating->awaited)
        return false;
    floating->awaited = 0;
    if (floating->floats)
        make_room(editor);
    place_if_due(editor);
    return !floating->preview && floating->failed.take &&
           floating->failed.take(floating->failed.context, request);
}

static void ask_for_clip(Editor *editor, const char *action, const Value *arguments, Then failed)
{
    editor->floating.failed = failed;
    editor->floating.awaited =
        action_ask(editor->session, action, arguments, (Then){take_preview, editor});
}

static void float_new(Editor *editor, const char *action, const char *text, Then failed)
{
    set_preview(&editor->floating, NULL);
    editor->selection = AREA_EMPTY;
    editor->floating.floats = true;
    editor->floating.is_pinned = false;
    canvas_aimed_cell(editor->canvas, &editor->floating.x, &editor->floating.y);
    ask_for_clip(editor, action, ARGS(ARG_TEXT(text), ARG_NUMBER(editor->brush)), failed);
}

void floating_from_text(Editor *editor, const char *text, Then failed)
{
    float_new(editor, "clip.from_text", text, failed);
}

void floating_from_file(Editor *editor, const char *path)
{
    float_new(editor, "clip.from_file", path, (Then){0});
}

void floating_preview_selection(Editor *editor)
{
    set_preview(&editor->floating, NULL);
    editor->floating.is_pinned = false;
    ask_for_clip(editor, "clip.from_area", ARGS(ARG_AREA(editor->selection)), (Then){0});
}

void floating_turn(Editor *editor, Turn turn)
{
    ask_for_clip(editor, "clip.turn", ARGS(ARG_PLACEMENT((Placement){.turn = turn})), (Then){0});
}

void floating_advance(Editor *editor, int64_t generations)
{
    ask_for_clip(editor, "clip.advance", ARGS(ARG_NUMBER(generations)), (Then){0});
}

void floating_again(Editor *editor)
{
    editor->selection = AREA_EMPTY;
    editor->floating.floats = true;
    if (editor->floating.is_pinned)
        canvas_reveal(editor->canvas, floating_area(editor));
    floating_advance(editor, 0); /* for a preview under the rule that is in play by now */
}

/* A nudge against the edge of the grid is not saved up. */
void floating_nudge(Editor *editor, int dx, int dy)
{
    Floating *floating = &editor->floating;
    if (!floating->preview)
        return;
    Area to = selection_keep_on_grid(editor_grid(editor), area_move(floating_area(editor), dx, dy));
    floating->x = to.left - floating->preview->area.left;
    floating->y = to.top - floating->preview->area.top;
    floating->is_pinned = true;
    floating->pinned_from = canvas_pointer(editor->canvas);
    canvas_reveal(editor->canvas, to);
}
