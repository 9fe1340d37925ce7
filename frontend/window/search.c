/* Ctrl+K: everything in the menus and the pattern library, by name. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "frontend/ui/list.h"
#include "frontend/ui/modal.h"
#include "frontend/window/patterns.h"

#define ROW 30.0F
enum { MAX_HITS = 400 };

typedef struct {
    const char *label, *place, *hint;
    const MenuItem *item; /* or else it is a pattern */
    const LibraryItem *pattern;
} Hit;

typedef struct {
    Ui *ui;
    PatternLibrary library;
    List list;
    Hit hits[MAX_HITS]; /* found afresh in each pass, like the menus */
    int count;
} Search;

/* Lower is better. */
enum { NAMED_SO, STARTS_SO, IN_LABEL, ANYWHERE, NOWHERE };

static void consider(Search *search, Hit hit, const char *query, int wanted)
{
    char words[512];
    str_format(words, sizeof words, "%s %s %s %s", hit.label, hit.place, hit.hint,
               hit.item && hit.item->keywords ? hit.item->keywords : "");
    int rank = str_equal_nocase(hit.label, query)   ? NAMED_SO
               : str_after_nocase(hit.label, query) ? STARTS_SO
               : str_has_words(hit.label, query)    ? IN_LABEL
               : str_has_words(words, query)        ? ANYWHERE
                                                    : NOWHERE;
    if (rank == wanted && search->count < MAX_HITS)
        search->hits[search->count++] = hit;
}

static void find(Search *search, const Menus *menus, const char *query)
{
    search->count = 0;
    for (int rank = 0; rank < NOWHERE; rank++) {
        for (const MenuItem *item = menus->items; item < menus->items + menus->count; item++)
            if (item->choose)
                consider(
                    search,
                    (Hit){item->label, menus->items[item->parent].label, item->hint, item, NULL},
                    query, rank);
        for (size_t i = 0; i < search->library.count; i++)
            consider(search,
                     (Hit){search->library.items[i].name, "Pattern", "", NULL,
                           &search->library.items[i]},
                     query, rank);
    }
}

static void draw_hit(void *context, int index, Rect row)
{
    const Search *search = context;
    const Ui *ui = search->ui;
    Hit hit = search->hits[index];
    row = rect_inset(row, 10, 0);
    ui_text(ui, rect_cut_left(&row, 110), FONT_SMALL, ALIGN_LEFT, ui->theme->muted, hit.place);
    ui_text(ui, rect_cut_right(&row, 130), FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, hit.hint);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT,
            hit.item && hit.item->is_disabled ? ui->theme->disabled : ui->theme->text, hit.label);
}

/* A pattern for another rule would make no sense on this board. */
static void use(App *app, Hit hit)
{
    const Rule *rule = app->frame->rule;
    if (hit.pattern) {
        patterns_use(app, hit.pattern, !rule || !pattern_library_suits(hit.pattern, rule));
        dialog_close(app);
    } else if (!hit.item->is_disabled) {
        dialog_close(app);
        hit.item->choose(app, hit.item->subject);
    }
}

static void show_search(App *app)
{
    Ui *ui = &app->ui;
    Search *search = app->dialog.own;
    Modal modal = modal_begin(ui, "Search commands, rules and patterns", 540, 380);
    if (field_edit(ui, rect_cut_top(&modal.content, 32), "Type a few letters",
                   &app->dialog.fields[0]))
        search->list = (List){0};
    find(search, &app->menus, str_skip_space(app->dialog.fields[0].text));
    rect_cut_top(&modal.content, 10);
    ListEvent event = list_show(ui, modal.content, &search->list,
                                (Rows){search->count, ROW, "Nothing matches", draw_hit, search});
    int answer = modal_buttons(ui, modal, (const char *[]){"Choose", "Cancel"}, 2);
    if (answer == 1)
        dialog_close(app);
    else if ((answer == 0 || event >= LIST_CLICKED) && search->list.selected < search->count)
        use(app, search->hits[search->list.selected]);
}

static void free_search(void *search)
{
    pattern_library_free(&((Search *)search)->library);
}

void dialog_open_search(App *app)
{
    Search *search = dialog_open_with(app, show_search, sizeof *search, free_search);
    if (!search)
        return;
    search->ui = &app->ui;
    app_scan_shelf(app, &search->library);
}
