#include "frontend/window/patterns.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/list.h"
#include "frontend/ui/modal.h"
#include "frontend/window/board_view.h"
#include "frontend/window/document.h"
#include "frontend/window/selection.h"

#include <stdlib.h>

#define ROW 68.0F
enum { MAX_THUMBNAIL_FILE = 256 << 10, THUMBNAILS_AT_ONCE = 12 };

typedef struct {
    const LibraryItem *item;
    bool is_asked_for;
    Preview *thumbnail;
} Entry;

typedef struct {
    App *app;
    PatternLibrary library;
    Entry *entries;
    int *matches, match_count;
    List list;
    int64_t first_number; /* of its requests for thumbnails */
} LibraryDialog;

static void filter(LibraryDialog *library, const char *query)
{
    library->match_count = 0;
    for (int by_name = 1; by_name >= 0; by_name--)
        for (size_t i = 0; i < library->library.count; i++) {
            const LibraryItem *item = &library->library.items[i];
            char words[sizeof *item + 64];
            str_format(words, sizeof words, "%s %s %s %s %s", item->name, item->sentence,
                       item->rule, item->apgcode, item->is_own ? "mine" : "");
            if (str_has_words(words, query) && str_has_words(item->name, query) == by_name)
                library->matches[library->match_count++] = (int)i;
        }
    library->list = (List){library->match_count ? 0 : -1, 0};
}

static void draw_thumbnail(LibraryDialog *library, Entry *entry, Rect rect)
{
    App *app = library->app;
    Color colors[MAX_STATES];
    colors_of_board(&app->launch.settings, entry->thumbnail ? entry->thumbnail->rule : NULL,
                    colors);
    paint_round(&app->ui.painter, rect, 5, colors[0]);
    paint_outline(&app->ui.painter, rect, 5, 1, app->ui.theme->border);
    if (entry->thumbnail)
        board_view_draw_thumbnail(&app->ui.painter, rect_inset(rect, 4, 4), entry->thumbnail,
                                  colors);
    if (entry->is_asked_for || entry->item->size > MAX_THUMBNAIL_FILE || !app->frame->rule ||
        app->requests_sent >= app->frame->requests_done + THUMBNAILS_AT_ONCE)
        return;
    app_send(app, (Request){REQUEST_THUMBNAIL, entry->item->path,
                            .number = library->first_number + (entry - library->entries)});
    entry->is_asked_for = true;
}

static void draw_row(void *context, int index, Rect row)
{
    LibraryDialog *library = context;
    Ui *ui = &library->app->ui;
    Entry *entry = &library->entries[library->matches[index]];
    const Preview *thumbnail = entry->thumbnail;
    row = rect_inset(row, 5, 5);
    draw_thumbnail(library, entry, rect_cut_left(&row, row.h));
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
    ui_paragraph(ui, row, index == library->list.selected ? ui->theme->text : ui->theme->muted,
                 entry->item->sentence);
}

static void show_library(App *app)
{
    Ui *ui = &app->ui;
    LibraryDialog *library = app->dialog.own;
    Modal modal = modal_begin(ui, "Patterns", 660, 540);
    if (field_edit(ui, rect_cut_top(&modal.content, 32), "Search: glider, oscillator, QuadLife…",
                   &app->dialog.fields[0]))
        filter(library, app->dialog.fields[0].text);
    rect_cut_top(&modal.content, 10);
    ListEvent event =
        list_show(ui, modal.content, &library->list,
                  (Rows){library->match_count, ROW, "No pattern matches", draw_row, library});

    char hint[PATH_SIZE];
    str_format(hint, sizeof hint, "Yours go in %s", pattern_library_own_folder().text);
    ui_text(ui, (Rect){modal.buttons.x, modal.buttons.y, modal.buttons.w - 320, modal.buttons.h},
            FONT_SMALL, ALIGN_LEFT, ui->theme->muted, hint);
    int answer = modal_buttons(ui, modal, (const char *[]){"Place", "Open Whole", "Cancel"}, 3);
    answer = event == LIST_DOUBLE_CLICKED ? 0 : answer;
    if (answer == NO_ANSWER || (answer != 2 && library->list.selected < 0))
        return;
    if (answer != 2)
        patterns_use(app, &library->library.items[library->matches[library->list.selected]],
                     answer == 1);
    dialog_close(app);
}

void patterns_use(App *app, const LibraryItem *item, bool opens_whole)
{
    if (!opens_whole && app->frame->rule)
        selection_float_file(app, item->path);
    else if (item->is_own)
        document_open(app, REQUEST_LOAD, item->path);
    else
        document_open_copy(app, item->path);
}

static void free_library(void *own)
{
    LibraryDialog *library = own;
    for (size_t i = 0; library->entries && i < library->library.count; i++)
        preview_free(library->entries[i].thumbnail);
    free(library->entries);
    free(library->matches);
    pattern_library_free(&library->library);
}

void dialog_open_library(App *app)
{
    LibraryDialog *library = dialog_open_with(app, show_library, sizeof *library, free_library);
    if (!library)
        return;
    *library = (LibraryDialog){app, .first_number = (int64_t)(app->requests_sent << 20)};
    app_scan_shelf(app, &library->library);
    library->entries = calloc(library->library.count + 1, sizeof *library->entries);
    library->matches = calloc(library->library.count + 1, sizeof *library->matches);
    if (!library->entries || !library->matches) {
        dialog_close(app);
        return;
    }
    for (size_t i = 0; i < library->library.count; i++)
        library->entries[i].item = &library->library.items[i];
    filter(library, "");
}

/* One that is late, from an earlier time that the library was open, has a number out of range. */
void patterns_take_thumbnail(App *app, Notice *notice)
{
    LibraryDialog *library = app->dialog.show == show_library ? app->dialog.own : NULL;
    uint64_t index = library ? (uint64_t)(notice->number - library->first_number) : 0;
    if (library && index < library->library.count && !library->entries[index].thumbnail) {
        library->entries[index].thumbnail = notice->answer.preview;
        notice->answer.preview = NULL;
    }
}
