/* The dialogs that explain. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/modal.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/commands.h"

#include <math.h>

#define ROW 24.0F

typedef struct {
    const char *action;
    char how[32];
} Control;

static const Control gestures[] = {
    {"Controls", ""},
    {"Paint cells", "Left button"},
    {"Erase cells", "Right button"},
    {"Draw a straight line", "Shift and drag"},
    {"Zoom", "Wheel"},
    {"Pan", "Middle button, arrows"},
    {"Nudge the selection", "Arrows"},
    {"Pick a species", "1 to 9"},
    {"Open the menus", "F10, Alt+letter"},
    {"Cancel long work", "Esc"},
};

/* A heading has no `how`. The menus come in the order in which a beginner needs them. */
static int list_controls(Control *controls, int room)
{
    static const char *const menus[] = {"Simulation", "View",      "Rule", "Grid Size",
                                        "Edit",       "Selection", "File", "Help"};
    int count = 0;
    for (; count < LENGTH(gestures); count++)
        controls[count] = gestures[count];
    const Command *command;
    for (int menu = 0; menu < LENGTH(menus) && count < room; menu++) {
        controls[count++] = (Control){.action = menus[menu]};
        for (int i = 0; count < room && (command = command_at(i)); i++) {
            controls[count].action = command->label;
            command_describe_keys(command, controls[count].how, sizeof controls[count].how);
            count += command->keys[0].key && strcmp(command->menu, menus[menu]) == 0;
        }
    }
    return count;
}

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
    str_format(text, sizeof text,
               "Each round, every cell looks at its eight neighbours. %s Pause, and point at a "
               "cell to see what will become of it.",
               rule->description);
    rect_cut_top(
        rest,
        ui_paragraph(ui, (Rect){rest->x, rest->y, rest->w, INFINITY}, ui->theme->muted, text) + 14);
}

static void show_controls(App *app)
{
    Ui *ui = &app->ui;
    Control controls[96];
    int count = list_controls(controls, LENGTH(controls)), rows = second_column(controls, count);
    Modal modal = modal_begin(ui, "Help", 640, 620);
    Scroll scroll = scroll_begin(ui, modal.content, &app->dialog.scroll);
    if (app->frame->rule)
        show_rule(ui, &scroll.rest, app->frame->rule);

    Rect table = rect_cut_top(&scroll.rest, ROW * (float)MAX(rows, count - rows));
    for (int i = 0; i < count; i++) {
        Rect row = {table.x + (i < rows ? 0 : table.w / 2 + 20),
                    table.y + ROW * (float)(i < rows ? i : i - rows), table.w / 2 - 20, ROW};
        bool is_heading = !controls[i].how[0];
        ui_text(ui, row, is_heading ? FONT_BOLD : FONT_BODY, ALIGN_LEFT,
                is_heading ? ui->theme->accent : ui->theme->text, controls[i].action);
        ui_text(ui, row, FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, controls[i].how);
    }
    scroll_end(ui, &scroll);
    if (modal_buttons(ui, modal, (const char *[]){"Close"}, 1) != NO_ANSWER ||
        ui_take_key(ui, SDLK_F1, 0))
        dialog_close(app);
}

void dialog_open_controls(App *app)
{
    dialog_open(app, show_controls);
}

static void show_about(App *app)
{
    static const char text[] =
        "John Conway devised the Game of Life in 1970. Each round, every cell looks at its eight "
        "neighbours, and a rule says whether it lives, dies or is born.\n\n"
        "Here a rule is a ten-line C file. Rule > New Rule from Template starts one for you.";
    Ui *ui = &app->ui;
    Modal modal = modal_say(ui, "Life " LIFE_VERSION, 420, text);
    if (modal_buttons(ui, modal, (const char *[]){"Close"}, 1) != NO_ANSWER)
        dialog_close(app);
}

void dialog_open_about(App *app)
{
    dialog_open(app, show_about);
}
