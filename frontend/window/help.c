/* The dialogs that explain. */
#include "basics.h"
#include "commands.h"
#include "modal.h"
#include "widgets.h"

#include <math.h>

#define ROW 24.0F

typedef struct {
    const char *action;
    char how[32];
} Control;

static const Control gestures[] = {
    {"Paint cells", "Left button"},
    {"Erase cells", "Right button"},
    {"Zoom", "Wheel"},
    {"Pan", "Middle button, arrows"},
    {"Pick a species", "1 to 9"},
    {"Open the menus", "F10, Alt+letter"},
    {"Cancel long work", "Esc"},
};

static int list_controls(Control *controls, int room)
{
    int count = 0;
    for (; count < LENGTH(gestures); count++)
        controls[count] = gestures[count];
    const Command *command;
    for (int i = 0; count < room && (command = command_at(i)); i++) {
        controls[count].action = command->label;
        command_describe_keys(command, controls[count].how, sizeof controls[count].how);
        count += command->keys[0].key != 0;
    }
    return count;
}

static void show_controls(App *app)
{
    Ui *ui = &app->ui;
    Control controls[96];
    int count = list_controls(controls, LENGTH(controls)), rows = (count + 1) / 2;
    Modal modal = modal_begin(ui, "Controls", 620, ROW * (float)rows);
    Rect view = modal.content;
    scroller(ui, "controls", (Rect){view.x, view.y, view.w + 16, view.h}, ROW * (float)rows,
             &app->dialog.scroll);

    Painter whole = ui->painter;
    ui->painter = paint_within(&whole, view);
    for (int i = 0; i < count; i++) {
        Rect row = {view.x + (i < rows ? 0 : view.w / 2 + 20),
                    view.y + ROW * (float)(i % rows) - app->dialog.scroll, view.w / 2 - 20, ROW};
        ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, controls[i].action);
        ui_text(ui, row, FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, controls[i].how);
    }
    ui->painter = whole;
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
        "Here a rule is a ten-line C file. Put its module in a rules folder and it appears in the "
        "Rule menu; \"life rules\" lists the folders.";
    Ui *ui = &app->ui;
    Modal modal = modal_say(ui, "Life " LIFE_VERSION, 420, text);
    if (modal_buttons(ui, modal, (const char *[]){"Close"}, 1) != NO_ANSWER)
        dialog_close(app);
}

void dialog_open_about(App *app)
{
    dialog_open(app, show_about);
}
