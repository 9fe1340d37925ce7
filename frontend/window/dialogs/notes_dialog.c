#include "frontend/window/dialogs/notes_dialog.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/ui/text_area.h"

typedef struct {
    Dialog dialog;
    Budget *budget;
    Field fields[2];
    TextArea comments;
} NotesDialog;

/* What has not been touched, or could not be shown whole, stays exactly as it was. */
static bool gather(NotesDialog *self, Notes *notes, Error *error)
{
    const Notes *old = &session_frame(self->dialog.client)->notes;
    TextArea *comments = &self->comments;
    for (int i = 0; i < 2; i++) {
        NoteKind kind = i ? NOTE_AUTHOR : NOTE_NAME;
        const char *text = self->fields[i].text, *before = notes_find(old, kind);
        bool is_cut = strlen(before) >= sizeof self->fields[i].text &&
                      str_after_nocase(before, text) && *text;
        if (*text && !notes_add(notes, kind, is_cut ? before : text, error))
            return false;
    }
    for (const char *note = NULL; comments->is_read_only && (note = notes_next(old, note));)
        if (notes_is_comment(old, note) && !notes_add(notes, NOTE_COMMENT, note + 1, error))
            return false;
    for (char *line = comments->text; !comments->is_read_only && *line;) {
        char *end = line + strcspn(line, "\n"), after = *end;
        *end = '\0';
        bool is_added = notes_add(notes, NOTE_COMMENT, line, error);
        *end = after;
        if (!is_added)
            return false;
        line = end + (after != '\0');
    }
    return true;
}

static void show(Dialog *dialog)
{
    NotesDialog *self = (NotesDialog *)dialog;
    Ui *ui = dialog->ui;
    TextArea *comments = &self->comments;
    Modal modal = modal_begin(ui, "Name and comments", 560, 340);
    Rect row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    dialog_field(dialog, rect_cut_left(&row, row.w / 2 - 6), "Name", &self->fields[0]);
    rect_cut_left(&row, 12);
    dialog_field(dialog, row, "Author", &self->fields[1]);
    rect_cut_top(&modal.content, 8);
    text_area_edit(ui,
                   dialog_label(dialog, modal.content,
                                comments->is_read_only
                                    ? "The start of the comments, which are too long to edit here"
                                    : "Comments"),
                   "Comments", comments);
    dialog_show_problem(dialog, modal.buttons);

    int answer = modal_buttons(ui, modal, (const char *[]){"OK", "Cancel"}, 2);
    Notes notes = {0};
    if (answer == 0 && gather(self, &notes, &dialog->problem) &&
        notes_charge(&notes, self->budget, &dialog->problem))
        action_send(dialog->client, "edit.notes", ARGS(ARG_NOTES(notes)));
    notes_free(&notes);
    if (answer != NO_ANSWER && (answer == 1 || !dialog->problem.message[0]))
        dialog_close(dialog);
}

void notes_dialog_open(Dialogs *dialogs, Session *session, Budget *budget)
{
    static const DialogKind kind = {sizeof(NotesDialog), .show = show};
    NotesDialog *self = dialog_open(dialogs, &kind, session);
    if (!self)
        return;
    self->budget = budget;
    const Notes *notes = &session_frame(session)->notes;
    TextArea *comments = &self->comments;
    field_set(&self->fields[0], notes_find(notes, NOTE_NAME));
    field_set(&self->fields[1], notes_find(notes, NOTE_AUTHOR));
    size_t used = 0, lines = 0;
    for (const char *note = NULL; !comments->is_read_only && (note = notes_next(notes, note));)
        if (notes_is_comment(notes, note)) {
            str_format(comments->text + used, TEXT_AREA_SIZE - used, "%s%s", lines++ ? "\n" : "",
                       note + 1);
            used += strlen(comments->text + used);
            comments->is_read_only = used > TEXT_AREA_SIZE - 8 || lines > TEXT_AREA_LINES / 2;
        }
}
