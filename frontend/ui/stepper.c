#include "frontend/ui/stepper.h"

#include "frontend/ui/widgets.h"

#include <math.h>

#define BUTTON 26.0F

float stepper_width(const Ui *ui, const char *value, const InlineEditor *editor)
{
    return 2 * BUTTON +
           MAX(roundf(ui_text_width(ui, FONT_BODY, value)) + 10, editor->editing ? 40 : 26);
}

/* The field takes the buttons' room while it is typed in. */
Stepped stepper_show(Ui *ui, Rect rect, StepperLook look, InlineEditor *editor)
{
    Stepped stepped = {0};
    if (!editor->editing) {
        paint_round(&ui->painter, rect, 6, ui->theme->control);
        ButtonLook less = {"", look.less_tip, ICON_MINUS, .is_disabled = look.is_least, true};
        ButtonLook more = {"", look.more_tip, ICON_PLUS, .is_disabled = look.is_most, true};
        stepped.direction = button(ui, rect_inset(rect_cut_right(&rect, BUTTON), 2, 2), more) -
                            button(ui, rect_inset(rect_cut_left(&rect, BUTTON), 2, 2), less);
        ui_tip(ui, rect, look.tip);
    }
    stepped.typed = inline_field(ui, rect, look.name, look.value, editor);
    return stepped;
}
