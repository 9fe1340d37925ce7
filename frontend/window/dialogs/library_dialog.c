#include "frontend/window/dialogs/library_dialog.h"

#include "core/base/str.h"
#include "core/pattern/pattern.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/file_look.h"
#include "frontend/window/dialogs/browser.h"
#include "frontend/window/dialogs/folder_tree.h"
#include "frontend/window/dialogs/library_reading.h"

#include <stdlib.h>

#define ROW 56.0F
#define GAP 10.0F
#define THUMBNAIL_SECONDS 0.1

/* There are more thumbnails than rows in sight, so each row has its own. */
enum { THUMBNAILS = 64, THUMBNAIL_SAMPLES = 96, MAX_THUMBNAIL_FILE = 1 << 20 };

typedef struct {
    Dialog dialog;
    Services *services;
    Rule *rule;
    UsePattern *use;

    LibraryReading reading;
    LibraryPlace *place;
    int *matches, match_count;
    size_t searched; /* how many items had been skimmed at the last search */

    List folders, list;
    FileLook thumbnails[THUMBNAILS], chosen;
} LibraryDialog;

static const LibraryItem *match_at(const LibraryDialog *self, int index)
{
    return index < self->match_count ? &self->reading.library.items[self->matches[index]] : NULL;
}

/* The pattern that the player has chosen stays so, or becomes so once its file has come in. */
static void search(LibraryDialog *self)
{
    LibraryPlace *place = self->place;
    if (place->filters.has_changed) {
        place->pattern = path_of("");
        self->list = (List){0};
    } else if (self->searched == self->reading.skimmed) {
        return;
    }
    place->filters.has_changed = false;
    self->searched = self->reading.skimmed;
    self->match_count = self->matches
                            ? library_search(&self->reading.library,
                                             library_filters_query(&place->filters), self->matches)
                            : 0;
    int chosen = MAX(self->match_count - 1, 0);
    while (chosen && strcmp(match_at(self, chosen)->path, place->pattern.text) != 0)
        chosen--;
    if (chosen != self->list.selected)
        self->list = (List){chosen, ROW * (float)(chosen - 3)};
}

static void take_list(void *client)
{
    LibraryDialog *self = client;
    const PatternLibrary *library = &self->reading.library;
    free(self->matches);
    self->matches = calloc(library->count + 1, sizeof *self->matches);
    self->match_count = 0;
    self->searched = SIZE_MAX;
    self->place->filters.folder = ANY;
    for (int i = 0; i < (int)library->folder_count; i++)
        if (strcmp(library->folders[i].path, self->place->folder.text) == 0)
            self->place->filters.folder = i;
}

static void describe(const LibraryDialog *self, const LibraryItem *item, char *text, size_t size)
{
    str_copy(text, size, item->summary.rule);
    if (item->kind != PATTERN_OTHER)
        str_append(text, size, " · %s", kind_name(item->kind));
    if (item->source == FROM_BUNDLED)
        return;
    str_append(text, size, "%s%s", *text ? " · " : "",
               self->reading.library.folders[item->folder].name);
    if (strcmp(item->summary.name, path_name(item->path)) != 0)
        str_append(text, size, "/%s", path_name(item->path));
}

static void draw_row(void *context, int index, Rect row)
{
    LibraryDialog *self = context;
    const Ui *ui = self->dialog.ui;
    const LibraryItem *item = match_at(self, index);
    FileLook *thumbnail = &self->thumbnails[index % THUMBNAILS];
    file_look_at(thumbnail, item->size > MAX_THUMBNAIL_FILE ? "" : item->path,
                 (FileLookWish){self->services, self->rule, THUMBNAIL_SAMPLES, THUMBNAIL_SECONDS});
    row = rect_inset(row, 4, 4);
    file_look_draw(thumbnail, self->services, rect_cut_left(&row, row.h));

    char facts[400];
    describe(self, item, facts, sizeof facts);
    row = rect_inset(row, 10, 4);
    ui_text(ui, rect_cut_top(&row, 22), FONT_BOLD, ALIGN_LEFT, ui->theme->text, item->summary.name);
    ui_text(ui, row, FONT_SMALL, ALIGN_LEFT, ui->theme->muted, facts);
}

static void add_folder(void *client, const char *path)
{
    LibraryDialog *self = client;
    *self->place = (LibraryPlace){true, {.folder = ANY, .kind = ANY}, .folder = path_of(path)};
    library_reading_set_folder(&self->reading, path, true);
}

static const LibraryFolder *chosen_folder(const LibraryDialog *self)
{
    return self->place->filters.folder == ANY
               ? NULL
               : &self->reading.library.folders[self->place->filters.folder];
}

static void show_folder_buttons(LibraryDialog *self, Rect rect)
{
    static const FilePurpose purpose = {
        "Add a folder to the library", "Add",      "Its files stay where they are",
        pattern_is_known_name,         add_folder, .wants_folder = true};
    Ui *ui = self->dialog.ui;
    const LibraryFolder *folder = chosen_folder(self);
    ButtonLook add = {"Add Folder…", "List the patterns in any folder", .takes_focus = true},
               remove = {"Remove", "Take this folder off the list; its files stay",
                         .takes_focus = true};
    if (button(ui, rect_cut_left(&rect, button_width(ui, add.label)), add))
        browser_open(self->services, &purpose, self, (BrowserStart){"", .offer = ""});
    rect_cut_left(&rect, GAP);
    if (folder && folder->source == FROM_ADDED && !folder->depth) {
        if (button(ui, rect_cut_left(&rect, button_width(ui, remove.label)), remove))
            library_reading_set_folder(&self->reading, folder->path, false);
        rect_cut_left(&rect, GAP);
    }

    const LibraryReading *reading = &self->reading;
    if (reading->problem.message[0])
        ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->danger, reading->problem.message);
    else if (reading->skimmed < reading->library.count)
        meter(ui, (Rect){rect.x, rect.y + rect.h / 2 - 2, MIN(rect.w, 120), 4},
              (double)reading->skimmed / (double)reading->library.count, ui->theme->muted);
    else if (folder && folder->is_cut_short)
        ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->warning,
                "It has too many files for all to be listed");
    else if (folder)
        ui_text(ui, rect, FONT_SMALL, ALIGN_LEFT, ui->theme->muted, folder->path);
}

static const char *why_empty(const LibraryDialog *self)
{
    const LibraryFilters *filters = &self->place->filters;
    const LibraryFolder *folder = chosen_folder(self);
    if (!self->reading.is_listed || self->reading.skimmed < self->reading.library.count)
        return "Reading…";
    if (folder && !folder->pattern_count)
        return "No patterns in this folder yet";
    if (filters->rule[0] || filters->kind != ANY)
        return "Nothing of this rule and kind matches";
    return folder ? "Nothing in this folder matches" : "No pattern matches";
}

/* True if a pattern was double-clicked. */
static bool show_panes(LibraryDialog *self, Rect rect)
{
    Ui *ui = self->dialog.ui;
    Rect folders = rect_cut_left(&rect, (float)(int)(rect.w * 0.23F));
    Rect details = rect_cut_right(&rect, (float)(int)(rect.w * 0.42F));
    LibraryPlace *place = self->place;
    if (folder_tree_show(ui, folders, &self->reading.library, &self->folders,
                         &place->filters.folder)) {
        place->filters.has_changed = true;
        place->folder = path_of(chosen_folder(self) ? chosen_folder(self)->path : "");
    }
    search(self);

    rect_cut_right(&rect, 6);
    ListEvent event = list_show(ui, rect_inset(rect, GAP, 0), &self->list,
                                (Rows){self->match_count, ROW, why_empty(self), draw_row, self});
    const LibraryItem *item = match_at(self, self->list.selected);
    if (event)
        place->pattern = path_of(item->path);
    file_look_at(&self->chosen, item ? item->path : "",
                 file_look_large(self->services, self->rule));
    file_look_show(&self->chosen, self->services, details);
    return event == LIST_DOUBLE_CLICKED;
}

/* Placing a pattern of another rule would ruin it, so for that one Enter is Open Whole. */
static void show(Dialog *dialog)
{
    enum { USUAL, OTHER, CANCEL };
    static const char *const answers[2][3] = {{"Open Whole", "Place", "Cancel"},
                                              {"Place", "Open Whole", "Cancel"}};
    LibraryDialog *self = (LibraryDialog *)dialog;
    Modal modal = modal_begin(dialog->ui, "Patterns", 920, 560);
    library_filters_show(&self->place->filters, dialog->dialogs, rect_cut_top(&modal.content, 32),
                         &self->reading.library);
    rect_cut_top(&modal.content, GAP);
    bool is_double_clicked = show_panes(self, modal.content);
    Rect left = modal.buttons;
    rect_cut_right(&left, 310);
    show_folder_buttons(self, left);

    const LibraryItem *item = match_at(self, self->list.selected);
    bool suits = !item || (self->rule && pattern_library_suits(item, self->rule));
    int answer = modal_buttons_but(dialog->ui, modal, answers[suits], 3, item ? 0 : 3);
    answer = is_double_clicked ? USUAL : answer;
    if (answer != NO_ANSWER)
        dialog_close(dialog);
    if (answer == USUAL || answer == OTHER)
        self->use(dialog->client, item, (answer == USUAL) != suits);
}

static void clean_up(Dialog *dialog)
{
    LibraryDialog *self = (LibraryDialog *)dialog;
    for (int i = 0; i < THUMBNAILS; i++)
        file_look_clear(&self->thumbnails[i], self->services);
    file_look_clear(&self->chosen, self->services);
    library_reading_stop(&self->reading);
    free(self->matches);
    rule_release(self->rule);
}

void library_dialog_open(Services *services, LibraryPlace *place, Rule *rule, UsePattern *use,
                         void *client)
{
    static const DialogKind kind = {sizeof(LibraryDialog), show, clean_up};
    LibraryDialog *self = dialog_open(&services->dialogs, &kind, client);
    if (!self)
        return;
    self->services = services;
    self->rule = rule ? rule_retain(rule) : NULL;
    self->use = use;
    self->place = place;
    place->filters.kind = place->is_known ? place->filters.kind : ANY;
    place->filters.folder = ANY;
    place->is_known = true;
    Field words = place->filters.words;
    field_set(&place->filters.words, words.text); /* selected, so that typing replaces them */
    self->reading = (LibraryReading){services, take_list, .client = self};
    library_reading_start(&self->reading);
}
