#include "frontend/window/shell/searching.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/window/search/find_cards.h"
#include "frontend/window/search/find_panel.h"
#include "frontend/window/search/keeping.h"
#include "frontend/window/search/search_bar.h"
#include "frontend/window/shell/opening.h"

#include <stdlib.h>

/* A soup that is watched takes a thousand rounds or so. */
#define LEAST_WATCHING_SPEED 60.0

static void update_label(Tab *tab)
{
    char label[sizeof tab->label];
    str_format(label, sizeof label, "Search: %s", search_tab_plan(tab->search)->spec.rule->name);
    tab_set_label(tab, label);
}

void searching_start(Tabs *tabs)
{
    SearchTab *search = search_tab_new(tabs->services, tab_frame(tabs->current)->rule);
    Tab *tab = search ? tabs_add(tabs, NULL) : NULL;
    if (!tab) {
        search_tab_free(search);
        return;
    }
    messages_dismiss(&tabs->services->messages, MESSAGE_HINT);
    tab->search = search;
    search->wanted.spec = search_tab_plan(search)->spec;
    update_label(tab);
    action_send(tab->session, "file.new",
                ARGS(ARG_RULE(search->wanted.spec.rule), ARG_GRID((Grid){0})));
}

static void take_keys(SearchTab *search, SearchWish *wish)
{
    Ui *ui = &search->services->ui;
    const Find *find = search_tab_chosen(search);
    if (ui_take_shortcut(ui, "Space"))
        search_tab_start_or_stop(search);
    else if (ui_take_shortcut(ui, "Ctrl+S"))
        keeping_export(search);
    else if (find && ui_take_shortcut(ui, "Ctrl+C"))
        keeping_copy(search, find);
    else if (find && ui_take_shortcut(ui, "Return"))
        wish->pattern = keeping_text_of_find(search, find);
}

static void show_status(const SearchTab *search, Rect rect)
{
    const Ui *ui = &search->services->ui;
    char figures[128];
    search_bar_figures(search, figures, sizeof figures);
    ui_text(ui, rect_inset(rect, 16, 0), FONT_SMALL, ALIGN_LEFT, ui->theme->muted,
            ui->window.w < 1200 ? figures
                                : "Click an object to study it; double-click to open it in a tab");
}

static void open_pattern(Tabs *tabs, const SearchWish *wish)
{
    const SearchTab *search = tabs->current->search;
    const Find *find = search_tab_chosen(search);
    opening_text(tabs, wish->pattern);
    Tab *tab = tabs->current;
    if (tab->search)
        return;
    tab->holds_find = true;
    if (search_tab_is_rule_rebuilt(search))
        messages_post(&tabs->services->messages, MESSAGE_WARNING,
                      "This was found before the rule was rebuilt, so it may play otherwise now");
    if (!wish->plays)
        return;
    tab->canvas.switches[FOLLOW_PATTERN] =
        search->filter != SHOW_SOUPS && find && object_moves(find->example);
    tab_set_speed(tab, MAX(tab->speed, LEAST_WATCHING_SPEED));
    action_send(tab->session, "play.start_or_stop", NULL);
}

const char *searching_show(Tabs *tabs, SearchLayout layout)
{
    Tab *tab = tabs->current;
    SearchTab *search = tab->search;
    Ui *ui = &tabs->services->ui;
    SearchWish wish = {0};
    search->wanted.spec.rule = tab->rule ? tab->rule : search_tab_plan(search)->spec.rule;
    if (ui->painter.pixels)
        search_tab_update(search);
    search_bar_show(search, layout.bar, &wish);
    paint_rect(&ui->painter, layout.body, ui->theme->backdrop);
    Rect body = layout.body;
    search_bar_show_notice(search, &body);
    palette_make(&tab->canvas.palette, ui->theme, &tabs->services->launch.settings,
                 search_tab_plan(search)->spec.rule);
    find_cards_show(search, body, &tab->canvas.palette, &wish);
    find_panel_show(search, layout.panel, &tab->canvas.palette, &wish);
    show_status(search, layout.status);
    const char *offer = messages_show(ui, &tabs->services->messages, layout.body);
    take_keys(search, &wish);
    update_label(tab);
    if (wish.pattern)
        open_pattern(tabs, &wish);
    free(wish.pattern);
    return wish.command ? wish.command : offer;
}
