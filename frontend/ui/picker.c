#include "frontend/ui/picker.h"

#include "core/base/str.h"
#include "frontend/ui/list.h"
#include "frontend/ui/widgets.h"

#include <stdlib.h>

#define ROW 28.0F
#define WIDTH 220.0F
#define PAUSE 1.0 /* seconds, after which typing starts anew */

enum { MOST_ROWS = 14 };

typedef struct {
    Dialog dialog;
    Rect button;
    PickerRow *rows;
    int count;
    List list;
    PickerTake *take;
    char typed[32];
    double typed_at;
} Picker;

bool picker_button(Ui *ui, Rect rect, const char *label, bool is_set)
{
    bool is_pressed =
        button(ui, rect, (ButtonLook){"", label, .is_chosen = is_set, .takes_focus = true});
    ui_tip(ui, rect, "");
    Rect inner = rect_inset(rect, 10, 0), arrow = rect_cut_right(&inner, 14);
    ui_text(ui, inner, FONT_BODY, ALIGN_LEFT, ui->theme->text, label);
    icon_draw(&ui->painter, ICON_DOWN, (Point){arrow.x + 8, arrow.y + arrow.h / 2},
              ui->theme->muted);
    return is_pressed;
}

static void draw_row(void *context, int index, Rect row)
{
    const Picker *self = context;
    const Ui *ui = self->dialog.ui;
    row = rect_inset(row, 8, 0);
    ui_text(ui, rect_cut_right(&row, 48), FONT_SMALL, ALIGN_RIGHT, ui->theme->muted,
            self->rows[index].note);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, self->rows[index].label);
}

static Rect place(const Picker *self)
{
    Rect window = self->dialog.ui->window, button = self->button;
    float top = button.y + button.h + 4;
    return (Rect){button.x + button.w - WIDTH, top, WIDTH,
                  MIN(ROW * (float)MIN(self->count, MOST_ROWS) + 8, window.h - top - 8)};
}

/* Typing goes to the first row that starts so. */
static void take_letter(Picker *self)
{
    Ui *ui = self->dialog.ui;
    if (!ui_take(ui, INPUT_TEXT))
        return;
    if (ui->now > self->typed_at + PAUSE)
        self->typed[0] = '\0';
    self->typed_at = ui->now;
    str_append(self->typed, sizeof self->typed, "%s", ui->input.text);
    for (int i = self->count; i-- > 0;)
        if (str_after_nocase(self->rows[i].label, self->typed))
            self->list.selected = i;
    list_reveal(&self->list, place(self), ROW, self->list.selected);
}

static void show(Dialog *dialog)
{
    Picker *self = (Picker *)dialog;
    Ui *ui = dialog->ui;
    Rect rect = place(self);
    ui_popup(ui, rect);
    take_letter(self);
    ListEvent event =
        list_show(ui, rect, &self->list, (Rows){self->count, ROW, "", draw_row, self});
    bool is_chosen = event >= LIST_CLICKED || ui_take_key(ui, SDLK_RETURN, 0);
    if (is_chosen || ui_take_key(ui, SDLK_ESCAPE, 0) ||
        (!ui_is_over(ui, rect) && ui_take(ui, INPUT_PRESS)))
        dialog_close(dialog);
    if (is_chosen)
        self->take(dialog->client, self->list.selected, self->rows[self->list.selected].label);
}

static void clean_up(Dialog *dialog)
{
    free(((Picker *)dialog)->rows);
}

void picker_open(Dialogs *dialogs, Rect button, PickerRow *rows, int count, int chosen,
                 PickerTake *take, void *client)
{
    static const DialogKind kind = {sizeof(Picker), show, clean_up};
    Picker *self = dialog_open(dialogs, &kind, client);
    if (!self) {
        free(rows);
        return;
    }
    *self = (Picker){self->dialog, button, rows, count, {.selected = chosen}, .take = take};
    list_reveal(&self->list, place(self), ROW, chosen);
}
