#include "frontend/window/dialogs/reopening.h"

#include "core/base/str.h"
#include "frontend/ui/list.h"

#define ROW 28.0F
#define WIDTH 460.0F

enum { MOST_ROWS = 12 };

typedef struct {
    Dialog dialog;
    Reopen *reopen;
    Reopening again;
    const char *title, *button;
    char text[2 * MESSAGE_SIZE];
    char rule[RULE_TEXT_SIZE]; /* to open it under, or "" */
    PatternList patterns;
    List list;
} ReopeningDialog;

static void draw_row(void *context, int index, Rect row)
{
    const ReopeningDialog *self = context;
    const Ui *ui = self->dialog.ui;
    row = rect_inset(row, 10, 0);
    ui_text(ui, rect_cut_left(&row, 34), FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
            number_plain(index + 1).text);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT, ui->theme->text, self->patterns.names[index].text);
}

static void show(Dialog *dialog)
{
    ReopeningDialog *self = (ReopeningDialog *)dialog;
    Ui *ui = dialog->ui;
    int count = (int)self->patterns.count;
    float words = ui_paragraph(ui, (Rect){.w = modal_width(ui, WIDTH)}, 0, self->text);
    Modal modal = modal_begin(ui, self->title, WIDTH,
                              words + (count ? 18 + ROW * (float)MIN(count, MOST_ROWS) : 0));
    ui_paragraph(ui, rect_cut_top(&modal.content, words + 10), ui->theme->muted, self->text);
    bool is_double_clicked =
        count && list_show(ui, modal.content, &self->list,
                           (Rows){count, ROW, "", draw_row, self}) == LIST_DOUBLE_CLICKED;
    int answer = modal_buttons(ui, modal, (const char *[]){self->button, "Cancel"}, 2);
    if (answer == NO_ANSWER && !is_double_clicked)
        return;

    dialog_close(dialog);
    Reopening again = self->again;
    Overrides *overrides = &again.arguments[1].overrides;
    overrides->choice = count ? self->list.selected + 1 : overrides->choice;
    overrides->rule = self->rule[0] ? self->rule : overrides->rule;
    if (answer != 1)
        self->reopen(dialog->client, &again);
}

static void clean_up(Dialog *dialog)
{
    ReopeningDialog *self = (ReopeningDialog *)dialog;
    values_free(self->again.arguments);
    pattern_list_free(&self->patterns);
}

static void ask_which(ReopeningDialog *self, Request *request)
{
    bool is_file = strcmp(request->action->name, "file.open") == 0;
    self->patterns = request->result.patterns;
    request->result.type = VALUE_NONE;
    self->title = "Which pattern?";
    self->button = "Open";
    str_format(self->text, sizeof self->text, "%s holds %s patterns.",
               is_file ? path_name(request->arguments[0].text) : "The text",
               number_grouped(self->patterns.count).text);
}

static void offer_rule(ReopeningDialog *self, const char *cause, const Rule *rule)
{
    self->title = "This pattern's rule cannot be used";
    self->button = "Open the Cells";
    str_format(self->text, sizeof self->text,
               "%s.\n\nIts cells can be opened under %s instead. The file stays as it is.", cause,
               rule ? rule->name : "another rule");
    str_copy(self->rule, sizeof self->rule, rule ? rule->notation : DEFAULT_RULE);
    self->again.arguments[1].overrides.is_copy = true;
}

static void offer_grid(ReopeningDialog *self, const char *cause, Grid usual)
{
    Grid torus = {usual.width + usual.width % 2, usual.height + usual.height % 2, .wraps = true};
    self->title = "This pattern's rule needs another grid";
    self->button = "Use This Grid";
    str_format(self->text, sizeof self->text,
               "%s.\n\nIts cells can be opened on this one: %s. The file stays as it is.", cause,
               grid_describe(torus).text);
    Overrides *overrides = &self->again.arguments[1].overrides;
    overrides->grid = (GridWish){torus.width, torus.height, EDGES_WRAP, torus};
    overrides->is_copy = true;
}

/* Of many files that are opened at once, only one is asked about at a time. The others get the
 * usual message if they have failed, and their first pattern if they have several. */
bool reopening_offer(Services *services, Request *request, const Rule *rule, Reopen *reopen,
                     void *client)
{
    static const DialogKind kind = {sizeof(ReopeningDialog), show, clean_up};
    ErrorKind cause = request->outcome == REQUEST_FAILED ? request->error.kind : ERROR_GENERAL;
    bool has_others = request->result.type == VALUE_PATTERN_LIST;
    bool has_question = request->arguments[1].type == VALUE_OVERRIDES &&
                        (has_others || cause == ERROR_NO_RULE || cause == ERROR_NEEDS_GRID);
    ReopeningDialog *self = has_question && !dialogs_are_open(&services->dialogs)
                                ? dialog_open(&services->dialogs, &kind, client)
                                : NULL;
    if (!self && has_others)
        messages_post(&services->messages, MESSAGE_WARNING,
                      "Only the first of %zu patterns was opened", request->result.patterns.count);
    if (!self)
        return false;
    self->reopen = reopen;
    self->again = (Reopening){request->session, .action = request->action->name};
    if (!values_copy(self->again.arguments, request->arguments)) {
        dialog_close(&self->dialog);
        return false;
    }
    if (has_others)
        ask_which(self, request);
    else if (cause == ERROR_NO_RULE)
        offer_rule(self, request->error.message, rule);
    else
        offer_grid(self, request->error.message, launch_overrides(&services->launch).grid.usual);
    if (!has_others)
        messages_log(request->error.message);
    return true;
}
