#include "frontend/window/dialogs/search_dialog.h"

#include "core/base/str.h"
#include "core/text/words.h"
#include "frontend/ui/list.h"
#include "frontend/window/common/library_scan.h"

#define ROW 30.0F
enum { MAX_HITS = 400 };

typedef struct {
    const char *label, *place, *hint;
    const MenuItem *item; /* or else it is a pattern */
    const LibraryItem *pattern;
} Hit;

typedef struct {
    Dialog dialog;
    Background *background;
    SearchScope scope;
    Field query;
    PatternLibrary library;
    List list;
    Hit hits[MAX_HITS]; /* found afresh in each pass, like the menus */
    int count;
} SearchDialog;

/* Lower is better. */
enum { NAMED_SO, STARTS_SO, IN_LABEL, IN_ALIASES, ANYWHERE, NOWHERE };

static void consider(SearchDialog *search, Hit hit, const char *query, int wanted)
{
    char words[512];
    str_format(words, sizeof words, "%s %s %s %s", hit.label, hit.place, hit.hint,
               hit.item && hit.item->keywords ? hit.item->keywords : "");
    const char *aliases = hit.item && hit.item->aliases ? hit.item->aliases : "";
    bool is_named_so = str_equal_nocase(hit.label, query) ||
                       (hit.item && hit.item->name && strcmp(hit.item->name, query) == 0);
    int rank = is_named_so                          ? NAMED_SO
               : str_after_nocase(hit.label, query) ? STARTS_SO
               : words_are_in(hit.label, query)     ? IN_LABEL
               : words_are_in(aliases, query)       ? IN_ALIASES
               : words_are_in(words, query)         ? ANYWHERE
                                                    : NOWHERE;
    if (rank == wanted && search->count < MAX_HITS)
        search->hits[search->count++] = hit;
}

/* Only commands have names. The other items are files, tabs, rules and grids. */
static void consider_menus(SearchDialog *search, bool are_commands, const char *query, int rank)
{
    const Menus *menus = search->scope.menus;
    for (const MenuItem *item = menus->items; item < menus->items + menus->count; item++)
        if (item->choose && (item->name != NULL) == are_commands)
            consider(search,
                     (Hit){item->label, menus->items[item->parent].label, item->hint, item, NULL},
                     query, rank);
}

static void find(SearchDialog *search, const char *query)
{
    search->count = 0;
    for (int rank = 0; rank < NOWHERE; rank++) {
        consider_menus(search, true, query, rank);
        consider_menus(search, false, query, rank);
        for (size_t i = 0; i < search->library.count; i++)
            consider(search,
                     (Hit){search->library.items[i].summary.name, "Pattern", "", NULL,
                           &search->library.items[i]},
                     query, rank);
    }
}

static void draw_hit(void *context, int index, Rect row)
{
    const SearchDialog *search = context;
    const Ui *ui = search->dialog.ui;
    Hit hit = search->hits[index];
    row = rect_inset(row, 10, 0);
    ui_text(ui, rect_cut_left(&row, 110), FONT_SMALL, ALIGN_LEFT, ui->theme->muted, hit.place);
    ui_text(ui, rect_cut_right(&row, 130), FONT_SMALL, ALIGN_RIGHT, ui->theme->muted, hit.hint);
    ui_text(ui, row, FONT_BODY, ALIGN_LEFT,
            hit.item && hit.item->is_disabled ? ui->theme->disabled : ui->theme->text, hit.label);
}

static void use(SearchDialog *search, Hit hit)
{
    if (hit.item && hit.item->is_disabled)
        return;
    dialog_close(&search->dialog);
    if (hit.item)
        hit.item->choose(search->scope.client, hit.item->subject);
    else
        search->scope.use_pattern(search->scope.client, hit.pattern);
}

static void show(Dialog *dialog)
{
    SearchDialog *search = (SearchDialog *)dialog;
    Ui *ui = dialog->ui;
    Modal modal = modal_begin(ui, "Search commands, rules, tabs and patterns", 540, 380);
    if (field_edit(ui, rect_cut_top(&modal.content, 32), "Type a few letters", &search->query))
        search->list = (List){0};
    find(search, str_skip_space(search->query.text));
    rect_cut_top(&modal.content, 10);
    ListEvent event = list_show(ui, modal.content, &search->list,
                                (Rows){search->count, ROW, "Nothing matches", draw_hit, search});

    int answer = modal_buttons(ui, modal, (const char *[]){"Choose", "Cancel"}, 2);
    if (answer == 1)
        dialog_close(dialog);
    else if ((answer == 0 || event >= LIST_CLICKED) && search->list.selected < search->count)
        use(search, search->hits[search->list.selected]);
}

static void take_library(void *search, PatternLibrary library)
{
    ((SearchDialog *)search)->library = library;
}

static void clean_up(Dialog *dialog)
{
    SearchDialog *search = (SearchDialog *)dialog;
    background_forget(search->background, search);
    pattern_library_free(&search->library);
}

void search_dialog_open(Services *services, SearchScope scope, const char *query)
{
    static const DialogKind kind = {sizeof(SearchDialog), show, clean_up};
    SearchDialog *search = dialog_open(&services->dialogs, &kind, scope.client);
    if (!search)
        return;
    search->background = services->background;
    search->scope = scope;
    field_set(&search->query, query);
    search->query.selection.anchor = search->query.selection.caret;
    library_scan_start(services, take_library, search);
}
