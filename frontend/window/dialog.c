/* Opening and closing dialogs, what they share, and those that ask for one line. */
#include "frontend/window/app.h"

#include "core/base/str.h"
#include "frontend/ui/modal.h"

#include <stdlib.h>

Dialog *dialog_open(App *app, void (*show)(App *app))
{
    dialog_close(app);
    app->dialog.show = show;
    app->menu_state.depth = 0;
    app->ui.focus = 0;
    return &app->dialog;
}

void *dialog_open_with(App *app, void (*show)(App *app), size_t size, void (*clean_up)(void *own))
{
    void *own = calloc(1, size);
    if (own) {
        dialog_open(app, show)->own = own;
        app->dialog.clean_up = clean_up;
    }
    return own;
}

void dialog_close(App *app)
{
    if (app->dialog.clean_up)
        app->dialog.clean_up(app->dialog.own);
    free(app->dialog.own);
    app->dialog = (Dialog){0};
}

void dialog_show_problem(App *app, Rect rect)
{
    ui_text(&app->ui, rect, FONT_SMALL, ALIGN_LEFT, app->ui.theme->danger,
            app->dialog.problem.message);
}

Rect dialog_label(App *app, Rect rect, const char *label)
{
    ui_text(&app->ui, rect_cut_top(&rect, 24), FONT_SMALL, ALIGN_LEFT, app->ui.theme->muted, label);
    return rect;
}

void dialog_field(App *app, Rect rect, const char *label, Field *field)
{
    if (field_edit(&app->ui, dialog_label(app, rect, label), label, field))
        app->dialog.problem.message[0] = '\0';
}

static void show_prompt(App *app)
{
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    const Prompt *prompt = dialog->prompt;
    Rect measure = {.w = modal_width(ui, 400)};
    float note_height = ui_paragraph(ui, measure, 0, prompt->note) + 8;
    float problem_height = ui_paragraph(ui, measure, 0, dialog->problem.message);
    Modal modal =
        modal_begin(ui, prompt->title, 400, note_height + LABELLED_HEIGHT + 8 + problem_height);
    ui_paragraph(ui, rect_cut_top(&modal.content, note_height), ui->theme->muted, prompt->note);
    dialog_field(app, rect_cut_top(&modal.content, LABELLED_HEIGHT), prompt->label,
                 &dialog->fields[0]);
    rect_cut_top(&modal.content, 8);
    ui_paragraph(ui, modal.content, ui->theme->danger, dialog->problem.message);

    int answer = modal_buttons(ui, modal, (const char *[]){prompt->action, "Cancel"}, 2);
    Field typed = dialog->fields[0];
    if (answer == NO_ANSWER ||
        (answer == 0 && !prompt->take(app, str_trim(typed.text), &dialog->problem)))
        return;
    if (answer == 0 && prompt->may_come_back)
        dialog->show = NULL;
    else if (dialog->show == show_prompt) /* and `take` has not opened the next */
        dialog_close(app);
}

void dialog_open_prompt(App *app, const Prompt *prompt, const char *text)
{
    Dialog *dialog = dialog_open(app, show_prompt);
    dialog->prompt = prompt;
    field_set(&dialog->fields[0], text);
}

bool dialog_take_notice(App *app, const Notice *notice)
{
    Dialog *dialog = &app->dialog;
    if (dialog->show || !dialog->prompt || dialog->prompt->request != notice->request ||
        notice->kind == NOTICE_WARNING)
        return false;
    if (notice->kind != NOTICE_FAILED) {
        dialog_close(app);
        return false;
    }
    dialog->show = show_prompt;
    app->ui.focus = 0;
    error_set(&dialog->problem, "%s", notice->text);
    return true;
}

static bool take_generation(App *app, const char *text, Error *problem)
{
    int64_t generation;
    if (!number_parse(text, &generation) || generation < 0 || generation > MAX_GENERATION)
        return fail(problem, "It must be a whole number from 0 to 2^62");
    app_send(app, (Request){REQUEST_GO_TO, .number = generation});
    return true;
}

void dialog_open_go_to(App *app)
{
    static const Prompt prompt = {"Go to generation",
                                  "On the unbounded plane a long jump may use HashLife, which does "
                                  "not count births, deaths or ages.",
                                  "Generation (round), such as 5000, 1e9 or 2^30", "Go",
                                  .take = take_generation};
    dialog_open_prompt(app, &prompt, number_plain(app->frame->generation).text);
}
