#include "frontend/window/dialogs/library_dialog.h"

#include "core/base/str.h"
#include "core/pattern/pattern.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/common/file_look.h"
#include "frontend/window/dialogs/browser.h"
#include "frontend/window/dialogs/folder_tree.h"
#include "frontend/window/dialogs/library_filters.h"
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
    LibraryFilters filters;
    Path folder_to_choose; /* once it has been read */
    int *matches, match_count;
    size_t searched; /* how many items had been skimmed at the last search */

    List folders, list;
    FileLook thumbnails[THUMBNAILS], chosen;
} LibraryDialog;

static const LibraryItem *match_at(const LibraryDialog *self, int index)
{
    return index < self->match_count ? &self->reading.library.items[self->matches[index]] : NULL;
}

/* While the files are still coming in, a choice that the player has made stays. */
static void search(LibraryDialog *self)
{
    if (!self->matches || (!self->filters.has_changed && self->searched == self->reading.skimmed))
        return;
    if (self->filters.has_changed)
        self->list = (List){0};
    const LibraryItem *kept = self->list.selected ? match_at(self, self->list.selected) : NULL;
    self->match_count = library_search(&self->reading.library,
                                       library_filters_query(&self->filters), self->matches);
    self->list.selected = 0;
    for (int i = 0; i < self->match_count; i++)
        self->list.selected = match_at(self, i) == kept ? i : self->list.selected;
    self->filters.has_changed = false;
    self->searched = self->reading.skimmed;
}

static void take_list(void *client)
{
    LibraryDialog *self = client;
    const PatternLibrary *library = &self->reading.library;
    free(self->matches);
    self->matches = calloc(library->count + 1, sizeof *self->matches);
    self->match_count = 0;
    self->filters.has_changed = true;
    self->filters.folder = ANY;
    for (int i = 0; i < (int)library->folder_count; i++)
        if (strcmp(library->folders[i].path, self->folder_to_choose.text) == 0)
            self->filters.folder = i;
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
    self->folder_to_choose = path_of(path);
    library_reading_set_folder(&self->reading, path, true);
}

static const LibraryFolder *chosen_folder(const LibraryDialog *self)
{
    return self->filters.folder == ANY ? NULL
                                       : &self->reading.library.folders[self->filters.folder];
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

/* True if a pattern was double-clicked. */
static bool show_panes(LibraryDialog *self, Rect rect)
{
    Ui *ui = self->dialog.ui;
    Rect folders = rect_cut_left(&rect, (float)(int)(rect.w * 0.23F));
    Rect details = rect_cut_right(&rect, (float)(int)(rect.w * 0.42F));
    self->filters.has_changed |= folder_tree_show(ui, folders, &self->reading.library,
                                                  &self->folders, &self->filters.folder);
    search(self);

    const LibraryFolder *folder = chosen_folder(self);
    const char *if_empty = !self->reading.is_listed           ? "Reading…"
                           : folder && !folder->pattern_count ? "No patterns in this folder yet"
                                                              : "No pattern matches";
    rect_cut_right(&rect, 6);
    ListEvent event = list_show(ui, rect_inset(rect, GAP, 0), &self->list,
                                (Rows){self->match_count, ROW, if_empty, draw_row, self});
    const LibraryItem *item = match_at(self, self->list.selected);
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
    library_filters_show(&self->filters, dialog->dialogs, rect_cut_top(&modal.content, 32),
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

void library_dialog_open(Services *services, Rule *rule, UsePattern *use, void *client)
{
    static const DialogKind kind = {sizeof(LibraryDialog), show, clean_up};
    LibraryDialog *self = dialog_open(&services->dialogs, &kind, client);
    if (!self)
        return;
    self->services = services;
    self->rule = rule ? rule_retain(rule) : NULL;
    self->use = use;
    self->filters.folder = self->filters.kind = ANY;
    self->reading = (LibraryReading){services, take_list, .client = self};
    library_reading_start(&self->reading);
}
