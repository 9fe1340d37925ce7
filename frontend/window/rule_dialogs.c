/* The dialogs of the Rule menu. */
#include "core/base/str.h"
#include "frontend/ui/modal.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/authoring.h"

#include <math.h>

static bool take_rule(App *app, const char *text, Error *error)
{
    if (!*text)
        return fail(error, "Type a rule");
    app_choose_rule(app, text);
    return true;
}

void dialog_open_enter_rule(App *app)
{
    static const Prompt prompt = {"Enter a rule",
                                  "B36/S23 means that a cell is born with 3 or 6 neighbours, and "
                                  "survives with 2 or 3. Hensel's letters (B2-a/S12), the suffixes "
                                  "H and V, MAP strings, Generations (345/2/4) and names work too.",
                                  "Rule",
                                  "Play",
                                  take_rule,
                                  .may_come_back = true,
                                  .request = REQUEST_RULE};
    dialog_open_prompt(app, &prompt, app->frame->rule ? app->frame->rule->notation : "");
}

void dialog_open_new_rule(App *app)
{
    static const Prompt prompt = {"New rule from template",
                                  "A short C file opens in your editor. Each time that you save "
                                  "it, it is compiled and the board plays by it.",
                                  "Name", "Create", .take = authoring_begin};
    dialog_open_prompt(app, &prompt, "MyRule");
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

static void show_modules(Ui *ui, Rect *rest, const Catalog *catalog, bool faulty)
{
    const Candidate *file;
    for (int i = 0; (file = catalog_candidate(catalog, i)); i++) {
        Error fault;
        if (catalog_fault(file, &fault) != faulty)
            continue;
        show_title(ui, rest, faulty ? ui->theme->danger : ui->theme->success,
                   path_name(file->path.text),
                   file->is_bundled ? "bundled" : path_folder(file->path.text).text);
        const char *cause = faulty ? str_after_nocase(fault.message, file->path.text) : NULL;
        if (!faulty)
            list_offer(catalog, file, fault.message, sizeof fault.message);
        show_text(ui, rest, faulty ? ui->theme->danger : ui->theme->muted,
                  cause ? cause + strlen(": ") : fault.message);
    }
}

static void show_build(Ui *ui, Rect *rest, const Authoring *authoring)
{
    const WatcherNews *news = &authoring->last_build;
    if (!news->has_built)
        return;
    char output[sizeof news->build.compiler.output];
    authoring_digest(authoring, "", 100, output, sizeof output);
    show_title(ui, rest,
               !news->is_built ? ui->theme->danger
               : output[0]     ? ui->theme->warning
                               : ui->theme->success,
               path_name(authoring->source.text), "rebuilt whenever it is saved");
    show_text(ui, rest, news->is_built ? ui->theme->muted : ui->theme->danger,
              output[0]        ? output
              : news->is_built ? "It compiles without a warning"
                               : news->error.message);
}

static void show_modules_dialog(App *app)
{
    Ui *ui = &app->ui;
    const Catalog *catalog = app->frame->catalog;
    Modal modal = modal_begin(ui, "Modules and problems", 640, 440);
    Scroll scroll = scroll_begin(ui, modal.content, &app->dialog.scroll);
    show_build(ui, &scroll.rest, &app->authoring);
    if (catalog) {
        show_modules(ui, &scroll.rest, catalog, true);
        show_modules(ui, &scroll.rest, catalog, false);
    }
    scroll_end(ui, &scroll);

    char text[PATH_SIZE];
    str_format(text, sizeof text, "Your modules go in %s", rule_path_own_folder().text);
    ui_text(ui, (Rect){modal.buttons.x, modal.buttons.y, modal.buttons.w - 100, modal.buttons.h},
            FONT_SMALL, ALIGN_LEFT, ui->theme->muted, text);
    if (modal_buttons(ui, modal, (const char *[]){"Close"}, 1) != NO_ANSWER)
        dialog_close(app);
}

void dialog_open_modules(App *app)
{
    dialog_open(app, show_modules_dialog);
}
