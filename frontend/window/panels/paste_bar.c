#include "frontend/window/panels/paste_bar.h"

#include "core/base/str.h"
#include "frontend/ui/stepper.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/board/floating.h"

#include <stdlib.h>

#define GAP 8.0F
#define MODE_WIDTH 46.0F

static void show_modes(Editor *editor, Rect rect)
{
    static const char *const labels[] = {"Or", "Copy", "Xor", "And"};
    static const char *const tips[] = {"Add its cells to the board's (Shift+M)",
                                       "Replace all that is in its rectangle (Shift+M)",
                                       "Add its cells, but remove those that overlap (Shift+M)",
                                       "In its rectangle, keep only the overlap (Shift+M)"};
    Ui *ui = editor->canvas->ui;
    int mode = (int)editor->floating.mode;
    segments(ui, rect, labels, PASTE_MODE_COUNT, &mode);
    editor->floating.mode = (PasteMode)mode;
    for (int i = 0; i < PASTE_MODE_COUNT; i++)
        ui_tip(ui, rect_cut_left(&rect, MODE_WIDTH), tips[i]);
}

static void show_phase(Editor *editor, Rect *rest)
{
    Ui *ui = editor->canvas->ui;
    int64_t phase = canvas_frame(editor->canvas)->clip_phase, typed;
    char value[48];
    str_format(value, sizeof value, "%s%s", phase < 0 ? "-" : "", number_plain(llabs(phase)).text);
    StepperLook look = {"Phase", value, "A round earlier (Q)", "A round later (E)",
                        .tip = "The rounds that the pattern has played by itself"};
    InlineEditor *field = &editor->floating.phase;
    Stepped stepped =
        stepper_show(ui, rect_cut_left(rest, stepper_width(ui, value, field)), look, field);
    if (stepped.direction)
        floating_advance(editor, stepped.direction);
    else if (stepped.typed && number_parse(stepped.typed, &typed) && llabs(typed) <= MAX_STEP / 2)
        floating_advance(editor, typed - phase);
    else if (stepped.typed)
        messages_post(editor->messages, MESSAGE_ERROR,
                      "A phase is a whole number, such as 3 or -8");
}

/* Buttons that there is no room for are left out, since each has a key. */
static bool show_button(Ui *ui, Rect *rest, const char *label, const char *tip)
{
    float width = button_width(ui, label) - 4;
    rect_cut_left(rest, GAP);
    return rest->w >= width &&
           button(ui, rect_cut_left(rest, width), (ButtonLook){label, .tip = tip});
}

void paste_bar_show(Editor *editor, Rect rect)
{
    Ui *ui = editor->canvas->ui;
    rect = rect_inset(rect, 16, 4);
    bool has_labels = rect.w > 420;
    if (has_labels)
        ui_text(ui, rect_cut_left(&rect, 44), FONT_BODY, ALIGN_LEFT,
                editor->canvas->palette.floating, "Paste");
    show_modes(editor, rect_cut_left(&rect, PASTE_MODE_COUNT * MODE_WIDTH));
    rect_cut_left(&rect, 2 * GAP);
    if (has_labels)
        ui_text(ui, rect_cut_left(&rect, 46), FONT_BODY, ALIGN_LEFT, ui->theme->muted, "Phase");
    show_phase(editor, &rect);
    rect_cut_left(&rect, GAP);
    if (show_button(ui, &rect, "Rotate", "To the right (Dot); Comma turns it left"))
        floating_turn(editor, TURN_RIGHT);
    if (show_button(ui, &rect, "Flip", "Left to right (X); Y flips it top to bottom"))
        floating_turn(editor, TURN_FLIP_X);
    if (show_button(ui, &rect, "Cancel", "Drop the pattern (Esc)"))
        floating_drop(editor);
}
