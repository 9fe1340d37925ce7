#include "frontend/window/dialogs/soup_dialog.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "frontend/ui/widgets.h"

#define STATE_ROW 26.0F

enum { MOST_ROWS = 7, USUAL_WEIGHT = 50, MAX_WEIGHT = 100 };

typedef struct {
    Dialog dialog;
    const SoupPurpose *purpose;
    Rule *rule;
    Color colors[MAX_STATES];
    Soup soup;
    Field density, seed;
    int symmetry;
    float scroll;
} SoupDialog;

/* Short enough to tell a friend. */
static void roll_seed(SoupDialog *self)
{
    field_set(&self->seed, number_plain(system_entropy() % 1000000).text);
}

static int total_weight(const SoupDialog *self)
{
    int total = 0;
    for (int state = 1; state < self->rule->states; state++)
        total += self->soup.weights[state];
    return total;
}

/* Equal weights are left out, so that a seed gives the soup that it does with --random. */
static bool read_soup(SoupDialog *self, Soup *soup, Error *problem)
{
    *soup = self->soup;
    soup->symmetry = (Symmetry)self->symmetry;
    if (!total_weight(self))
        return fail(problem, "Give at least one state a share");
    bool is_even = true;
    for (int state = 2; state < self->rule->states; state++)
        is_even &= soup->weights[state] == soup->weights[1];
    if (is_even)
        memset(soup->weights, 0, sizeof soup->weights);

    if (!number_parse_real(self->density.text, &soup->density) || soup->density > 100)
        return fail(problem, "The density must be from 0%% to 100%%");
    if (soup->density > 1) /* the sign was left out */
        soup->density /= 100;
    return number_parse_unsigned(self->seed.text, &soup->seed) ||
           fail(problem, "The seed must be a whole number from 0 up");
}

static void show_weight(SoupDialog *self, Rect row, int state, int total)
{
    Ui *ui = self->dialog.ui;
    int weight = self->soup.weights[state];
    char share[16];
    str_format(share, sizeof share, "%.*f %%", total > 100 * weight && weight,
               total ? 100.0 * weight / total : 0);
    paint_round(&ui->painter, (Rect){row.x, row.y + 7, 12, 12}, 3, self->colors[state]);
    rect_cut_left(&row, 20);
    ui_text(ui, rect_cut_left(&row, 130), FONT_BODY, ALIGN_LEFT, ui->theme->text,
            self->rule->state_names[state]);
    ui_text(ui, rect_cut_right(&row, 56), FONT_BODY, ALIGN_RIGHT, ui->theme->muted, share);
    if (ui->input.kind != INPUT_WHEEL && slider(ui, "weight", row, MAX_WEIGHT, &weight))
        self->soup.weights[state] = (uint8_t)weight;
}

/* The wheel is left to the list. */
static void show_weights(SoupDialog *self, Rect rect)
{
    Ui *ui = self->dialog.ui;
    int total = total_weight(self);
    Scroll scroll = scroll_begin(ui, dialog_label(&self->dialog, rect, "Shares of the live cells"),
                                 &self->scroll);
    for (int state = 1; state < self->rule->states; state++)
        show_weight(self, rect_cut_top(&scroll.rest, STATE_ROW), state, total);
    scroll_end(ui, &scroll);
}

static void show(Dialog *dialog)
{
    static const char *const symmetries[] = {"None",      "Mirror",  "2 mirrors",
                                             "Half turn", "Quarter", "Eightfold"};
    SoupDialog *self = (SoupDialog *)dialog;
    Ui *ui = dialog->ui;
    /* Levels of one quantity are no mixture to choose. */
    int live_states = self->rule->traits.is_shades ? 1 : self->rule->states - 1;
    float list = live_states > 1 ? 32 + STATE_ROW * (float)MIN(live_states, MOST_ROWS) : 0;
    Modal modal = modal_begin(ui, self->purpose->title, 480, 2 * LABELLED_HEIGHT + 34 + list);
    Rect row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    dialog_field(dialog, rect_cut_left(&row, 120), "Density", &self->density);
    rect_cut_left(&row, 12);
    if (button(ui, dialog_label(dialog, rect_cut_right(&row, 96), ""),
               (ButtonLook){.label = "New seed"}))
        roll_seed(self);
    rect_cut_right(&row, 8);
    dialog_field(dialog, row, "Seed: the same one gives the same cells", &self->seed);
    rect_cut_top(&modal.content, 8);
    choice_row(ui, dialog_label(dialog, rect_cut_top(&modal.content, LABELLED_HEIGHT), "Symmetry"),
               symmetries, LENGTH(symmetries), &self->symmetry);
    dialog_show_problem(dialog, rect_cut_bottom(&modal.content, 26));
    rect_cut_top(&modal.content, 8);
    if (live_states > 1)
        show_weights(self, modal.content);

    int answer = modal_buttons(ui, modal, (const char *[]){self->purpose->action, "Cancel"}, 2);
    Soup soup;
    if (answer == NO_ANSWER || (answer == 0 && !read_soup(self, &soup, &dialog->problem)))
        return;
    dialog_close(dialog);
    if (answer == 0)
        self->purpose->take(dialog->client, soup);
}

static void clean_up(Dialog *dialog)
{
    rule_release(((SoupDialog *)dialog)->rule);
}

void soup_dialog_open(Dialogs *dialogs, const SoupPurpose *purpose, void *client, Soup soup,
                      Rule *rule, const Palette *palette)
{
    static const DialogKind kind = {sizeof(SoupDialog), show, clean_up};
    SoupDialog *self = dialog_open(dialogs, &kind, client);
    if (!self)
        return;
    self->purpose = purpose;
    self->rule = rule_retain(rule);
    memcpy(self->colors, palette->states, sizeof self->colors);
    self->soup = soup;
    if (!total_weight(self))
        memset(self->soup.weights, USUAL_WEIGHT, sizeof self->soup.weights);
    self->symmetry = (int)soup.symmetry;
    char density[32];
    str_format(density, sizeof density, "%.6g%%", 100 * soup.density);
    field_set(&self->density, density);
    roll_seed(self);
}
