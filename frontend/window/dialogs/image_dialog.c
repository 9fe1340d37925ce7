#include "frontend/window/dialogs/image_dialog.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/dialogs/proof_view.h"

#include <stdlib.h>

#define CHOICES_WIDTH 232.0F
#define GAP 10.0F
#define PATIENCE 1.0 /* seconds of looking for a period that nobody has asked for */

enum { USUAL_ROUNDS = 100, FASTEST = 50 };

typedef struct {
    Dialog dialog;
    Session *session;
    ImageDraft *draft;
    void (*take)(void *client);
    Field cell_size, rounds, stride, speed;
    bool shows_rounds; /* as a field, in the last pass */
    double opened_at;
} ImageDialog;

static bool take_proof(void *context, Request *request);

static void forget_proof(Session *session, ImageDraft *draft)
{
    session_cancel(session, draft->awaited);
    draft->awaited = 0;
    draft->problem.message[0] = '\0';
}

static void ask_for_proof(Session *session, ImageDraft *draft)
{
    forget_proof(session, draft);
    draft->awaited = action_ask(session, "file.preview_image",
                                ARGS(ARG_IMAGE(draft->options), ARG_NUMBER(draft->is_animated)),
                                (Then){take_proof, draft});
}

/* Of what does not repeat, or only once it has burnt out, one wants to see the way there. */
static bool suits_one_period(const Request *request)
{
    const Proof *proof = request->result.proof;
    return request->outcome == REQUEST_DONE &&
           (proof->period > 2 ||
            proof->first_generation == session_frame(request->session)->generation);
}

static bool take_proof(void *context, Request *request)
{
    ImageDraft *draft = context;
    if (request->id != draft->awaited)
        return true;
    bool is_refused = draft->is_period_on_trial && !suits_one_period(request);
    draft->is_period_on_trial = false;
    if (is_refused) {
        draft->options.has_one_period = false;
        ask_for_proof(request->session, draft);
        return true;
    }
    free(draft->proof);
    draft->proof = request->outcome == REQUEST_DONE ? request->result.proof : NULL;
    request->result.type = VALUE_NONE;
    draft->awaited = 0;
    if (!draft->proof)
        draft->problem = request->error;
    return true;
}

/* An empty field is 0. */
static bool read_number(const Field *field, int64_t least, int64_t most, int64_t *number)
{
    *number = 0;
    return (!*str_skip_space(field->text) || (number_parse(field->text, number) && *number >= 1)) &&
           *number >= least && *number <= most;
}

static bool read_fields(const ImageDialog *self, ImageOptions *options, Error *problem)
{
    int64_t cell_size;
    if (!read_number(&self->cell_size, 0, MAX_IMAGE_CELL, &cell_size))
        return fail(problem, "A cell has from 1 to %d pixels", MAX_IMAGE_CELL);
    options->cell_size = (int)cell_size;
    if (!self->draft->is_animated)
        return true;
    if (!options->has_one_period &&
        !read_number(&self->rounds, 1, MAX_GENERATION, &options->generations))
        return fail(problem, "The rounds must be a whole number from 1 up");
    if (!read_number(&self->stride, 0, MAX_GENERATION, &options->stride))
        return fail(problem, "The rounds a frame must be a whole number from 1 up");
    return (number_parse_real(self->speed.text, &options->speed) && options->speed >= 0.1 &&
            options->speed <= FASTEST) ||
           fail(problem, "A GIF has from 0.1 to %d frames a second", FASTEST);
}

static void take_change(ImageDialog *self)
{
    ImageOptions options = self->draft->options;
    self->dialog.problem.message[0] = '\0';
    if (!read_fields(self, &options, &self->dialog.problem))
        return;
    self->draft->options = options;
    ask_for_proof(self->session, self->draft);
}

/* While it is empty, the field shows the number that Life has chosen. */
static bool show_field(ImageDialog *self, Rect rect, const char *label, Field *field,
                       int64_t automatic)
{
    char hint[64];
    str_format(hint, sizeof hint, "%s%s", automatic ? number_plain(automatic).text : "",
               automatic ? " (auto)" : "");
    return field_edit(self->dialog.ui, dialog_label(&self->dialog, rect, label),
                      automatic ? hint : label, field);
}

static bool show_switch(ImageDialog *self, Rect rect, const char *label, const char *const sides[2],
                        bool *is_second)
{
    int side = *is_second;
    bool has_changed =
        choice_row(self->dialog.ui, dialog_label(&self->dialog, rect, label), sides, 2, &side);
    *is_second = side;
    return has_changed;
}

static Rect next_row(Rect *rest)
{
    Rect row = rect_cut_top(rest, LABELLED_HEIGHT);
    rect_cut_top(rest, GAP);
    return row;
}

static Rect left_half(Rect *row)
{
    Rect half = rect_cut_left(row, (row->w - GAP) / 2);
    rect_cut_left(row, GAP);
    return half;
}

/* With one period, that is the number of rounds, and it cannot be typed. */
static bool show_length(ImageDialog *self, Rect *rest)
{
    Ui *ui = self->dialog.ui;
    ImageDraft *draft = self->draft;
    const Proof *proof = draft->proof;
    bool has_changed =
        show_switch(self, next_row(rest), "Length", (const char *[]){"Some rounds", "One period"},
                    &draft->options.has_one_period);
    draft->is_length_chosen |= has_changed;
    draft->is_period_on_trial &= !has_changed;
    ui_keep_focus(ui, !draft->options.has_one_period, &self->shows_rounds);
    Rect row = next_row(rest), rounds = left_half(&row);
    if (draft->options.has_one_period)
        ui_text(ui, dialog_label(&self->dialog, rounds, "Period"), FONT_BODY, ALIGN_LEFT,
                ui->theme->text, proof && proof->period ? number_grouped(proof->period).text : "–");
    else
        has_changed |= show_field(self, rounds, "Rounds", &self->rounds, 0);
    return show_field(self, row, "Rounds a frame", &self->stride, proof ? proof->stride : 1) ||
           has_changed;
}

static bool show_choices(ImageDialog *self, Rect rest)
{
    ImageDraft *draft = self->draft;
    Rect row = next_row(&rest);
    bool has_changed = show_field(self, left_half(&row), "Pixels a cell", &self->cell_size,
                                  draft->proof ? draft->proof->cell_size : 1);
    has_changed |= show_switch(self, row, "Grid lines", (const char *[]){"Off", "On"},
                               &draft->options.has_grid_lines);
    if (!draft->is_animated)
        return has_changed;
    has_changed |= show_length(self, &rest);
    bool follows = draft->options.follows || (draft->proof && draft->proof->moves);
    if (show_switch(self, next_row(&rest), "Camera", (const char *[]){"Stays", "Follows it"},
                    &follows)) {
        draft->options.follows = follows;
        has_changed = true;
    }
    row = next_row(&rest);
    return show_field(self, left_half(&row), "Frames a second", &self->speed, 0) || has_changed;
}

static const char *title_of(const ImageDraft *draft)
{
    static const char *const titles[2][2] = {
        {"Export a picture of the selection", "Export a picture of the board"},
        {"Export an animation of the selection", "Export an animation of the board"}};
    return titles[draft->is_animated][area_is_empty(draft->options.area)];
}

static void show(Dialog *dialog)
{
    ImageDialog *self = (ImageDialog *)dialog;
    ImageDraft *draft = self->draft;
    Ui *ui = dialog->ui;
    Modal modal = modal_begin(ui, title_of(draft), PROOF_VIEW_WIDTH + 2 * GAP + CHOICES_WIDTH,
                              PROOF_VIEW_HEIGHT);
    if (show_choices(self, rect_cut_right(&modal.content, CHOICES_WIDTH)))
        take_change(self);
    rect_cut_right(&modal.content, 2 * GAP);
    const char *problem =
        dialog->problem.message[0] ? dialog->problem.message : draft->problem.message;
    proof_view_show(
        ui, modal.content,
        (ProofLook){draft->proof, &draft->options, problem, draft->is_animated, draft->awaited});

    if (draft->is_period_on_trial && ui->now > self->opened_at + PATIENCE)
        session_cancel(self->session, draft->awaited);
    int answer = modal_buttons_but(ui, modal, (const char *[]){"Export…", "Cancel"}, 2,
                                   *problem || draft->is_period_on_trial);
    rect_cut_right(&modal.buttons, 200);
    if (area_is_empty(draft->options.area))
        ui_text(ui, modal.buttons, FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
                "To frame a part, select it first");
    if (answer != NO_ANSWER)
        dialog_close(dialog);
    if (answer == 0)
        self->take(dialog->client);
}

static void clean_up(Dialog *dialog)
{
    ImageDialog *self = (ImageDialog *)dialog;
    forget_proof(self->session, self->draft);
    free(self->draft->proof);
    self->draft->proof = NULL;
}

static void set_number(Field *field, int64_t number)
{
    field_set(field, number ? number_plain(number).text : "");
}

void image_dialog_open(Dialogs *dialogs, Session *session, ImageDraft *draft,
                       void (*take)(void *client), void *client)
{
    static const DialogKind kind = {sizeof(ImageDialog), show, clean_up};
    ImageDialog *self = dialog_open(dialogs, &kind, client);
    if (!self)
        return;
    self->session = session;
    self->draft = draft;
    self->take = take;
    self->opened_at = dialogs->ui->now;

    ImageOptions *options = &draft->options;
    draft->is_period_on_trial = draft->is_animated && !draft->is_length_chosen;
    if (!draft->is_length_chosen)
        options->has_one_period = draft->is_animated;
    self->shows_rounds = !options->has_one_period;
    options->generations = options->generations ? options->generations : USUAL_ROUNDS;
    options->speed = options->speed > 0 ? CLAMP(options->speed, 0.1, FASTEST) : FASTEST;
    set_number(&self->cell_size, options->cell_size);
    set_number(&self->rounds, options->generations);
    set_number(&self->stride, options->stride);
    char speed[32];
    str_format(speed, sizeof speed, "%g", options->speed);
    field_set(&self->speed, speed);
    ask_for_proof(session, draft);
}
