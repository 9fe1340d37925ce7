#include "frontend/window/dialogs/modules_dialog.h"

#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/build_digest.h"

#include <math.h>
#include <stdlib.h>

/* A catalog, and what is wrong with each of its modules, which takes the disk to find out. */
typedef struct {
    Catalog *catalog;
    Error *faults; /* by candidate; "" for a sound one */
} Survey;

typedef struct {
    Dialog dialog;
    Services *services;
    const BuildReport *last_build;
    Survey survey;
    bool is_surveying;
    float scroll;
} ModulesDialog;

static bool find_faults(void *job, Task *task)
{
    (void)task;
    Survey *survey = job;
    int count = 0;
    while (catalog_candidate(survey->catalog, count))
        count++;
    survey->faults = calloc((size_t)count + 1, sizeof *survey->faults);
    for (int i = 0; survey->faults && i < count; i++)
        catalog_fault(catalog_candidate(survey->catalog, i), &survey->faults[i]);
    return true;
}

static void free_survey(void *job)
{
    Survey *survey = job;
    catalog_release(survey->catalog);
    free(survey->faults);
}

static void take_survey(void *job, void *client)
{
    ModulesDialog *self = client;
    Survey old = self->survey;
    self->survey = *(Survey *)job;
    *(Survey *)job = old;
    self->is_surveying = false;
}

static void keep_up(ModulesDialog *self)
{
    static const JobKind kind = {sizeof(Survey), find_faults, take_survey, .clean_up = free_survey};
    Survey survey = {.catalog = runtime_catalog(self->services->launch.runtime)};
    if (!self->is_surveying && survey.catalog != self->survey.catalog &&
        background_post(self->services->background, &kind, &survey, self))
        self->is_surveying = true;
    else
        free_survey(&survey);
}

static void show_text(Ui *ui, Rect *rest, Color color, const char *text)
{
    rect_cut_top(
        rest,
        ui_paragraph(ui, (Rect){rest->x + 18, rest->y, rest->w - 18, INFINITY}, color, text) + 8);
}

static void show_title(Ui *ui, Rect *rest, Color mark, const char *name, const char *note)
{
    Rect row = rect_cut_top(rest, 24);
    paint_round(&ui->painter, (Rect){row.x, row.y + 8, 8, 8}, 4, mark);
    rect_cut_left(&row, 18);
    ui_text(ui, rect_cut_left(&row, ui_text_width(ui, FONT_BOLD, name) + 12), FONT_BOLD, ALIGN_LEFT,
            ui->theme->text, name);
    ui_text(ui, row, FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, note);
}

static void list_offer(const Catalog *catalog, const Candidate *file, char *text, size_t size)
{
    const CatalogEntry *entry;
    str_copy(text, size, file->module ? "" : "Being tried…");
    for (int i = 0; (entry = catalog_entry(catalog, i)); i++)
        if (entry->file == file->path.text)
            str_append(text, size, "%s%s", text[0] ? ", " : "", entry->name);
    if (!text[0])
        str_copy(text, size,
                 module_descriptor(file->module)->file_suffix
                     ? "Reads the rule files that you put in a rules folder"
                     : "Nothing that an earlier module does not offer");
}

static void show_modules(Ui *ui, Rect *rest, const Survey *survey, bool faulty)
{
    const Candidate *file;
    for (int i = 0; survey->faults && (file = catalog_candidate(survey->catalog, i)); i++) {
        Error text = survey->faults[i];
        if ((text.message[0] != '\0') != faulty)
            continue;
        show_title(ui, rest, faulty ? ui->theme->danger : ui->theme->success,
                   path_name(file->path.text),
                   file->is_bundled ? "bundled" : path_folder(file->path.text).text);
        const char *cause = faulty ? str_after_nocase(text.message, file->path.text) : NULL;
        if (!faulty)
            list_offer(survey->catalog, file, text.message, sizeof text.message);
        show_text(ui, rest, faulty ? ui->theme->danger : ui->theme->muted,
                  cause ? cause + strlen(": ") : text.message);
    }
}

static void show_build(Ui *ui, Rect *rest, const BuildReport *report)
{
    if (!report->source.text[0])
        return;
    char output[sizeof report->build.compiler.output];
    build_digest(report, "", 100, output, sizeof output);
    show_title(ui, rest,
               !report->is_built ? ui->theme->danger
               : output[0]       ? ui->theme->warning
                                 : ui->theme->success,
               path_name(report->source.text), "rebuilt whenever it is saved");
    if (!report->is_built)
        show_text(ui, rest, ui->theme->danger, report->error.message);
    if (output[0] || report->is_built)
        show_text(ui, rest, ui->theme->muted, output[0] ? output : "It compiles without a warning");
}

static void show(Dialog *dialog)
{
    ModulesDialog *self = (ModulesDialog *)dialog;
    Ui *ui = dialog->ui;
    keep_up(self);
    Modal modal = modal_begin(ui, "Modules and problems", 640, 440);
    Scroll scroll = scroll_begin(ui, modal.content, &self->scroll);
    show_build(ui, &scroll.rest, self->last_build);
    show_modules(ui, &scroll.rest, &self->survey, true);
    show_modules(ui, &scroll.rest, &self->survey, false);
    scroll_end(ui, &scroll);

    char text[PATH_SIZE];
    str_format(text, sizeof text, "Your modules go in %s", rule_path_own_folder().text);
    ui_text(ui, (Rect){modal.buttons.x, modal.buttons.y, modal.buttons.w - 100, modal.buttons.h},
            FONT_SMALL, ALIGN_LEFT, ui->theme->muted, text);
    if (modal_buttons(ui, modal, (const char *[]){"Close"}, 1) != NO_ANSWER)
        dialog_close(dialog);
}

static void clean_up(Dialog *dialog)
{
    ModulesDialog *self = (ModulesDialog *)dialog;
    background_forget(self->services->background, self);
    free_survey(&self->survey);
}

void modules_dialog_open(Services *services, const BuildReport *last_build)
{
    static const DialogKind kind = {sizeof(ModulesDialog), show, clean_up};
    ModulesDialog *self = dialog_open(&services->dialogs, &kind, NULL);
    if (self) {
        self->services = services;
        self->last_build = last_build;
    }
}
