#include "frontend/window/dialogs/library_dialog.h"

#include "core/base/str.h"
#include "frontend/launch/colors.h"
#include "frontend/ui/list.h"
#include "frontend/window/common/library_scan.h"
#include "frontend/window/common/thumbnail.h"

#include <stdlib.h>

#define ROW 68.0F

enum { MAX_THUMBNAIL_FILE = 256 << 10, THUMBNAIL_SAMPLES = 128, THUMBNAILS_AT_ONCE = 12 };

typedef struct {
    const LibraryItem *item;
    bool is_asked_for;
    Preview *thumbnail;
} Entry;

typedef struct {
    Dialog dialog;
    Services *services;
    Rule *rule;
    UsePattern *use;
    Field query;

    PatternLibrary library;
    Entry *entries; /* NULL until the library has been read */
    int *matches, match_count;
    List list;
    int thumbnails_awaited;
} LibraryDialog;

static void filter(LibraryDialog *self, const char *query)
{
    self->match_count = 0;
    for (int by_name = 1; by_name >= 0; by_name--)
        for (size_t i = 0; i < self->library.count; i++) {
            const LibraryItem *item = &self->library.items[i];
            char words[sizeof *item + 64];
            str_format(words, sizeof words, "%s %s %s %s %s", item->name, item->sentence,
                       item->rule, item->apgcode, item->is_own ? "mine" : "");
            if (str_has_words(words, query) && str_has_words(item->name, query) == by_name)
                self->matches[self->match_count++] = (int)i;
        }
    self->list = (List){self->match_count ? 0 : -1, 0};
}

typedef struct {
    Runtime *runtime;
    Rule *stand_in;
    Path path;
    Entry *entry; /* which only the window's thread touches */
    Preview *preview;
} ThumbnailJob;

static bool make_thumbnail(void *own, Task *task)
{
    ThumbnailJob *job = own;
    Clip draft;
    if (clip_read(job->runtime, job->stand_in, job->path.text, NULL, &draft, task)) {
        job->preview = preview_new(draft.world, draft.area, THUMBNAIL_SAMPLES, &task->error);
        world_free(draft.world);
    }
    return true;
}

static void take_thumbnail(void *own, void *client)
{
    ThumbnailJob *job = own;
    job->entry->thumbnail = job->preview;
    job->preview = NULL;
    ((LibraryDialog *)client)->thumbnails_awaited--;
}

static void free_thumbnail_job(void *own)
{
    ThumbnailJob *job = own;
    preview_free(job->preview);
    rule_release(job->stand_in);
}

static void ask_for_thumbnail(LibraryDialog *self, Entry *entry)
{
    static const JobKind kind = {sizeof(ThumbnailJob), make_thumbnail, take_thumbnail,
                                 .clean_up = free_thumbnail_job};
    Services *services = self->services;
    if (entry->is_asked_for || entry->item->size > MAX_THUMBNAIL_FILE || !self->rule ||
        self->thumbnails_awaited >= THUMBNAILS_AT_ONCE)
        return;
    ThumbnailJob job = {services->launch.runtime, rule_retain(self->rule),
                        path_of(entry->item->path), .entry = entry};
    entry->is_asked_for = true;
    if (background_post(services->background, &kind, &job, self))
        self->thumbnails_awaited++;
    else
        free_thumbnail_job(&job);
}

static void draw_thumbnail(LibraryDialog *self, Entry *entry, Rect rect)
{
    const Ui *ui = self->dialog.ui;
    Color colors[MAX_STATES];
    colors_of_board(&self->services->launch.settings,
                    entry->thumbnail ? entry->thumbnail->rule : NULL, colors);
    paint_round(&ui->painter, rect, 5, colors[0]);
    paint_outline(&ui->painter, rect, 5, 1, ui->theme->border);
    if (entry->thumbnail)
        thumbnail_draw(&ui->painter, rect_inset(rect, 4, 4), entry->thumbnail, colors);
    ask_for_thumbnail(self, entry);
}

static void draw_row(void *context, int index, Rect row)
{
    LibraryDialog *self = context;
    Ui *ui = self->dialog.ui;
    Entry *entry = &self->entries[self->matches[index]];
    const Preview *thumbnail = entry->thumbnail;
    row = rect_inset(row, 5, 5);
    draw_thumbnail(self, entry, rect_cut_left(&row, row.h));
    row = rect_inset(row, 10, 0);
    Rect title = rect_cut_top(&row, 20);
    char facts[200];
    str_format(facts, sizeof facts, "%s%.40s", entry->item->is_own ? "mine · " : "",
               thumbnail && strcmp(thumbnail->rule->notation, entry->item->rule) == 0
                   ? thumbnail->rule->name
                   : entry->item->rule);
    if (thumbnail)
        str_append(facts, sizeof facts, " · %s × %s", number_short(thumbnail->width).text,
                   number_short(thumbnail->height).text);
    ui_text(ui, rect_cut_right(&title, MIN(ui_text_width(ui, FONT_SMALL, facts), title.w / 2)),
            FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, facts);
    ui_text(ui, title, FONT_BOLD, ALIGN_LEFT, ui->theme->text, entry->item->name);
    ui_paragraph(ui, row, index == self->list.selected ? ui->theme->text : ui->theme->muted,
                 entry->item->sentence);
}

static void show(Dialog *dialog)
{
    LibraryDialog *self = (LibraryDialog *)dialog;
    Ui *ui = dialog->ui;
    Modal modal = modal_begin(ui, "Patterns", 660, 540);
    if (field_edit(ui, rect_cut_top(&modal.content, 32), "Search: glider, oscillator, QuadLife…",
                   &self->query))
        filter(self, self->query.text);
    rect_cut_top(&modal.content, 10);
    const char *if_empty = self->entries ? "No pattern matches" : "Reading…";
    ListEvent event = list_show(ui, modal.content, &self->list,
                                (Rows){self->match_count, ROW, if_empty, draw_row, self});

    char hint[PATH_SIZE];
    str_format(hint, sizeof hint, "Yours go in %s", pattern_library_own_folder().text);
    ui_text(ui, (Rect){modal.buttons.x, modal.buttons.y, modal.buttons.w - 320, modal.buttons.h},
            FONT_SMALL, ALIGN_LEFT, ui->theme->muted, hint);
    int answer = modal_buttons(ui, modal, (const char *[]){"Place", "Open Whole", "Cancel"}, 3);
    answer = event == LIST_DOUBLE_CLICKED ? 0 : answer;
    if (answer == NO_ANSWER || (answer != 2 && self->list.selected < 0))
        return;
    dialog_close(dialog);
    if (answer != 2)
        self->use(dialog->client, &self->library.items[self->matches[self->list.selected]],
                  answer == 1);
}

static void take_library(void *client, PatternLibrary found)
{
    LibraryDialog *self = client;
    self->entries = calloc(found.count + 1, sizeof *self->entries);
    self->matches = calloc(found.count + 1, sizeof *self->matches);
    if (!self->entries || !self->matches) {
        pattern_library_free(&found);
        return;
    }
    self->library = found;
    for (size_t i = 0; i < found.count; i++)
        self->entries[i].item = &found.items[i];
    filter(self, self->query.text);
}

static void clean_up(Dialog *dialog)
{
    LibraryDialog *self = (LibraryDialog *)dialog;
    background_forget(self->services->background, self);
    for (size_t i = 0; i < self->library.count; i++)
        preview_free(self->entries[i].thumbnail);
    free(self->entries);
    free(self->matches);
    pattern_library_free(&self->library);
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
    self->list.selected = -1;
    library_scan_start(services, take_library, self);
}
