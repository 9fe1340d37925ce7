#include "frontend/window/board/strokes.h"

#include "core/actions/actions.h"

#include <stdlib.h>

enum { MAX_DRAWING_LEVEL = 6 };

const char *strokes_instrument_name(Instrument instrument)
{
    static const char *const names[] = {"Draw", "Line", "Rectangle", "Ellipse", "Fill", "Pick"};
    return names[instrument];
}

void strokes_choose(Editor *editor, Instrument instrument)
{
    if (editor->drawing.instrument != DRAW_PICKER)
        editor->drawing.before_picker = editor->drawing.instrument;
    editor->drawing.instrument = instrument;
    editor->tool = TOOL_DRAW;
}

static void paint(const Editor *editor)
{
    action_send(editor->session, "edit.paint", ARGS(ARG_SEGMENT(editor->drag.segment)));
}

static void pick(Editor *editor, int64_t x, int64_t y)
{
    const Frame *frame = canvas_frame(editor->canvas);
    uint8_t state = frame_sample_at(frame, x, y).state;
    if (!state) {
        messages_post(editor->messages, MESSAGE_INFO,
                      "That cell is empty; the right button erases");
        return;
    }
    editor->brush = state;
    editor->drawing.instrument = editor->drawing.before_picker;
    messages_post(editor->messages, MESSAGE_INFO, "Drawing with %s",
                  frame->rule->state_names[state]);
}

/* With the other tools, the right button erases freehand. */
static Instrument instrument_in_use(const Editor *editor)
{
    Instrument instrument = editor->tool == TOOL_DRAW ? editor->drawing.instrument : DRAW_FREEHAND;
    bool has_shift = editor->canvas->ui->input.modifiers & MOD_SHIFT;
    if (instrument == DRAW_PICKER && editor->drag.button == BUTTON_RIGHT)
        return DRAW_FREEHAND;
    return instrument == DRAW_FREEHAND && has_shift ? DRAW_LINE : instrument;
}

void strokes_begin(Editor *editor, int64_t x, int64_t y)
{
    Drag *drag = &editor->drag;
    Instrument instrument = instrument_in_use(editor);
    drag->kind = instrument == DRAW_FREEHAND ? DRAG_PAINT : DRAG_FIGURE;
    drag->segment = (Segment){x,
                              y,
                              x,
                              y,
                              drag->button == BUTTON_LEFT ? editor->brush : 0,
                              .figure = instrument == DRAW_RECTANGLE ? FIGURE_RECTANGLE
                                        : instrument == DRAW_ELLIPSE ? FIGURE_ELLIPSE
                                                                     : FIGURE_LINE,
                              editor->drawing.is_filled,
                              editor->tool == TOOL_DRAW ? editor->drawing.size : 1};
    bool is_too_far = editor->canvas->camera.level > MAX_DRAWING_LEVEL;
    if (is_too_far)
        messages_post(editor->messages, MESSAGE_INFO, "Zoom in to draw");
    else if (instrument == DRAW_FREEHAND)
        paint(editor);
    else if (instrument == DRAW_PICKER)
        pick(editor, x, y);
    else if (instrument == DRAW_BUCKET)
        action_send(editor->session, "edit.flood",
                    ARGS(ARG_SEGMENT(drag->segment), ARG_AREA(editor->selection)));
    if (is_too_far || instrument >= DRAW_BUCKET)
        drag->button = 0;
}

/* The camera may have jumped since the last point, and a stroke does not span that. */
static bool is_within_reach(int64_t from_x, int64_t from_y, int64_t x, int64_t y)
{
    int64_t reach = (int64_t)1 << (MAX_DRAWING_LEVEL + 14);
    return area_contains((Area){x - reach, y - reach, x + reach, y + reach}, from_x, from_y);
}

static void continue_freehand(Editor *editor, int64_t x, int64_t y)
{
    Segment *segment = &editor->drag.segment;
    if (x == segment->to_x && y == segment->to_y)
        return;
    bool is_joined = is_within_reach(segment->to_x, segment->to_y, x, y);
    segment->from_x = is_joined ? segment->to_x : x;
    segment->from_y = is_joined ? segment->to_y : y;
    segment->to_x = x;
    segment->to_y = y;
    segment->continues = true;
    paint(editor);
}

/* Shift makes a square or a circle. */
static void continue_figure(Editor *editor, int64_t x, int64_t y)
{
    Segment *segment = &editor->drag.segment;
    if (!is_within_reach(segment->from_x, segment->from_y, x, y))
        return;
    int64_t dx = x - segment->from_x, dy = y - segment->from_y, side = MAX(llabs(dx), llabs(dy));
    bool is_square =
        segment->figure != FIGURE_LINE && editor->canvas->ui->input.modifiers & MOD_SHIFT;
    segment->to_x = is_square ? segment->from_x + (dx < 0 ? -side : side) : x;
    segment->to_y = is_square ? segment->from_y + (dy < 0 ? -side : side) : y;
}

void strokes_continue(Editor *editor, int64_t x, int64_t y)
{
    (editor->drag.kind == DRAG_PAINT ? continue_freehand : continue_figure)(editor, x, y);
}

void strokes_end(Editor *editor)
{
    if (editor->drag.kind == DRAG_FIGURE)
        paint(editor);
}
