/* What Identify has found. */
#include "frontend/window/app.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/list.h"
#include "frontend/ui/modal.h"

#include <SDL_clipboard.h>
#include <stdlib.h>

#define ROW 28.0F

typedef struct {
    App *app;
    Identity *identity;
    PatternLibrary library;
    List list;
    const char *subject;
} Report;

static void draw_row(void *context, int index, Rect row)
{
    const Report *report = context;
    const Ui *ui = &report->app->ui;
    const CensusRow *object = &report->identity->census[index];
    const char *name =
        pattern_library_name_of(&report->library, object->apgcode, report->app->frame->rule);
    char kind[64];
    identify_describe_code(object->apgcode, kind, sizeof kind);
    row = rect_inset(row, 8, 0);
    ui_text(ui, rect_cut_left(&row, 44), FONT_BOLD, ALIGN_RIGHT, ui->theme->text,
            number_grouped(object->count).text);
    rect_cut_left(&row, 14);
    ui_text(ui, rect_cut_left(&row, row.w * 0.55F), FONT_BODY, ALIGN_LEFT, ui->theme->text,
            name ? name : kind);
    ui_text(ui, row, FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, object->apgcode);
}

static void show_report(App *app)
{
    Ui *ui = &app->ui;
    Report *report = app->dialog.own;
    const Identity *identity = report->identity;
    const char *code = report->list.selected >= 0 ? identity->census[report->list.selected].apgcode
                                                  : identity->apgcode;
    const char *name =
        identity->apgcode[0]
            ? pattern_library_name_of(&report->library, identity->apgcode, app->frame->rule)
            : NULL;
    char text[MESSAGE_SIZE];
    identify_describe(identity, text, sizeof text);
    if (identity->apgcode[0])
        str_append(text, sizeof text, "\nIts apgcode is %.300s", identity->apgcode);

    float height = ui_paragraph(ui, (Rect){.w = modal_width(ui, 440)}, 0, text);
    Modal modal = modal_begin(
        ui, name ? name : report->subject, 440,
        height + (identity->row_count ? 18 + ROW * (float)MIN(identity->row_count, 10) : 0));
    ui_paragraph(ui, rect_cut_top(&modal.content, height + 10), ui->theme->text, text);
    if (identity->row_count)
        list_show(ui, modal.content, &report->list,
                  (Rows){(int)identity->row_count, ROW, "", draw_row, report});
    int answer = code[0] ? modal_buttons(ui, modal, (const char *[]){"Close", "Copy apgcode"}, 2)
                         : modal_buttons(ui, modal, (const char *[]){"Close"}, 1);
    if (answer == 1 && ui->input.key != SDLK_ESCAPE)
        SDL_SetClipboardText(code);
    if (answer != NO_ANSWER)
        dialog_close(app);
}

static void free_report(void *own)
{
    Report *report = own;
    free(report->identity);
    pattern_library_free(&report->library);
}

void dialog_open_identity(App *app, Answer *answer)
{
    Report *report = dialog_open_with(app, show_report, sizeof *report, free_report);
    if (!report)
        return;
    *report =
        (Report){app, answer->identity, .list.selected = -1,
                 .subject = answer->is_of_area ? "The selection, by itself" : "The whole board"};
    answer->identity = NULL;
    app_scan_shelf(app, &report->library);
}
