/* Reading and editing a pattern's name, author and comments. */
#include "frontend/window/app.h"

#include "core/base/str.h"
#include "frontend/ui/modal.h"
#include "frontend/ui/text_area.h"

#include <stdlib.h>

/* What has not been touched, or could not be shown whole, stays exactly as it was. */
static bool gather(const App *app, Notes *notes, Error *error)
{
    const Dialog *dialog = &app->dialog;
    const Notes *old = &app->frame->notes;
    TextArea *comments = dialog->own;
    for (int i = 0; i < 2; i++) {
        NoteKind kind = i ? NOTE_AUTHOR : NOTE_NAME;
        const char *text = dialog->fields[i].text, *before = notes_find(old, kind);
        bool is_cut = strlen(before) >= sizeof dialog->fields[i].text &&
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

static void show_notes(App *app)
{
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    TextArea *comments = dialog->own;
    Modal modal = modal_begin(ui, "Name and comments", 560, 340);
    Rect row = rect_cut_top(&modal.content, LABELLED_HEIGHT);
    dialog_field(app, rect_cut_left(&row, row.w / 2 - 6), "Name", &dialog->fields[0]);
    rect_cut_left(&row, 12);
    dialog_field(app, row, "Author", &dialog->fields[1]);
    rect_cut_top(&modal.content, 8);
    text_area_edit(ui,
                   dialog_label(app, modal.content,
                                comments->is_read_only
                                    ? "The start of the comments, which are too long to edit here"
                                    : "Comments"),
                   "Comments", comments);
    dialog_show_problem(app, modal.buttons);

    int answer = modal_buttons(ui, modal, (const char *[]){"OK", "Cancel"}, 2);
    Request request = {.kind = REQUEST_NOTES};
    if (answer == 0 && gather(app, &request.notes, &dialog->problem))
        app_send(app, request);
    notes_free(&request.notes);
    if (answer != NO_ANSWER && (answer == 1 || !dialog->problem.message[0]))
        dialog_close(app);
}

void dialog_open_notes(App *app)
{
    const Notes *notes = &app->frame->notes;
    TextArea *comments = dialog_open_with(app, show_notes, sizeof *comments, NULL);
    if (!comments)
        return;
    field_set(&app->dialog.fields[0], notes_find(notes, NOTE_NAME));
    field_set(&app->dialog.fields[1], notes_find(notes, NOTE_AUTHOR));
    size_t used = 0, lines = 0;
    for (const char *note = NULL; !comments->is_read_only && (note = notes_next(notes, note));)
        if (notes_is_comment(notes, note)) {
            str_format(comments->text + used, TEXT_AREA_SIZE - used, "%s%s", lines++ ? "\n" : "",
                       note + 1);
            used += strlen(comments->text + used);
            comments->is_read_only = used > TEXT_AREA_SIZE - 8 || lines > TEXT_AREA_LINES / 2;
        }
}
