#include "frontend/window/dialogs/help_dialog.h"

#include "core/base/str.h"
#include "frontend/ui/question.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/rule_words.h"

#include <math.h>

#define ROW 24.0F

typedef struct {
    Dialog dialog;
    Rule *rule;
    Control controls[MAX_CONTROLS];
    int count;
    float scroll;
} HelpDialog;

static const Control gestures[] = {
    {"Controls", ""},
    {"Paint cells", "Left button"},
    {"Erase cells", "Right button"},
    {"Draw a straight line", "Shift and drag"},
    {"Zoom", "Wheel"},
    {"Pan", "Middle button, arrows"},
    {"Nudge a selection or a paste", "Arrows"},
    {"Pick a species", "1 to 9"},
    {"Open the menus", "F10, Alt+letter"},
    {"Cancel long work", "Esc"},
};

/* It starts at a heading near the middle. */
static int second_column(const Control *controls, int count)
{
    int index = count / 2 - 2;
    while (index < count && controls[index].how[0])
        index++;
    return index;
}

static void show_rule(const Ui *ui, Rect *rest, const Rule *rule)
{
    char text[800];
    str_format(text, sizeof text, "The rule is %s%s%.60s", rule->name,
               strcmp(rule->name, rule->notation) != 0 ? ", written " : "",
               strcmp(rule->name, rule->notation) != 0 ? rule->notation : "");
    ui_text(ui, rect_cut_top(rest, ROW), FONT_BOLD, ALIGN_LEFT, ui->theme->text, text);
    str_format(text, sizeof text, "%s %s Pause, and point at a cell to see what will become of it.",
               rule_words_of(rule).text, rule->description);
    rect_cut_top(
        rest,
        ui_paragraph(ui, (Rect){rest->x, rest->y, rest->w, INFINITY}, ui->theme->muted, text) + 14);
}

static void show(Dialog *dialog)
{
    HelpDialog *self = (HelpDialog *)dialog;
    Ui *ui = dialog->ui;
    const Control *controls = self->controls;
    int count = self->count, rows = second_column(controls, count);
    Modal modal = modal_begin(ui, "Help", 640, 620);
    Scroll scroll = scroll_begin(ui, modal.content, &self->scroll);
    if (self->rule)
        show_rule(ui, &scroll.rest, self->rule);

    Rect table = rect_cut_top(&scroll.rest, ROW * (float)MAX(rows, count - rows));
    for (int i = 0; i < count; i++) {
        Rect row = {table.x + (i < rows ? 0 : table.w / 2 + 20),
                    table.y + ROW * (float)(i < rows ? i : i - rows), table.w / 2 - 20, ROW};
        bool is_heading = !controls[i].how[0];
        ui_text(ui, row, is_heading ? FONT_BOLD : FONT_BODY, ALIGN_LEFT,
                is_heading ? ui->theme->accent : ui->theme->text, controls[i].what);
        ui_text(ui, row, FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, controls[i].how);
    }
    scroll_end(ui, &scroll);
    if (modal_buttons(ui, modal, (const char *[]){"Close"}, 1) != NO_ANSWER ||
        ui_take_key(ui, SDLK_F1, 0))
        dialog_close(dialog);
}

static void clean_up(Dialog *dialog)
{
    rule_release(((HelpDialog *)dialog)->rule);
}

void help_dialog_open(Dialogs *dialogs, Rule *rule, const Control *keys, int count)
{
    static const DialogKind kind = {sizeof(HelpDialog), show, clean_up};
    HelpDialog *self = dialog_open(dialogs, &kind, NULL);
    if (!self)
        return;
    self->rule = rule ? rule_retain(rule) : NULL;
    self->count = MIN(LENGTH(gestures) + count, MAX_CONTROLS);
    for (int i = 0; i < self->count; i++)
        self->controls[i] = i < LENGTH(gestures) ? gestures[i] : keys[i - LENGTH(gestures)];
}

void help_dialog_open_about(Dialogs *dialogs)
{
    static const Question about = {"Life " LIFE_VERSION, .answers = {"Close"}};
    question_ask(
        dialogs, &about, NULL, NULL,
        "John Conway devised the Game of Life in 1970. Each round, every cell looks at its eight "
        "neighbours, and a rule says whether it lives, dies or is born.\n\n"
        "Here a rule is a ten-line C file. Rule > New Rule from Template starts one for you.");
}
