#include "frontend/window/shell/opening.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "core/game/showcase.h"
#include "core/os/system.h"
#include "core/world/fit.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/dialogs/browser.h"
#include "frontend/window/dialogs/reopening.h"
#include "frontend/window/dialogs/soup_dialog.h"
#include "frontend/window/shell/pasted_rule.h"
#include "frontend/window/shell/welcome.h"

#include <inttypes.h>
#include <stdlib.h>

static bool take_opened(void *context, Request *request);

static void open_in(Tabs *tabs, Tab *tab, const char *action, const Value *arguments)
{
    if (!tab)
        return;
    if (!tab_frame(tab)->rule && strcmp(action, "file.open") == 0)
        tab_set_label(tab, path_name(arguments[0].text));
    action_ask(tab->session, action, arguments, (Then){take_opened, tabs});
}

static void open_by(void *context, const char *action, const Value *arguments)
{
    Tabs *tabs = context;
    bool has_room = tabs->current && tab_is_untouched(tabs->current);
    open_in(tabs, has_room ? tabs->current : tabs_add(tabs, NULL), action, arguments);
}

static void label_as_soup(Tab *tab)
{
    char label[sizeof tab->label];
    str_format(label, sizeof label, "%s soup", tab_frame(tab)->rule->name);
    tab_set_label(tab, label);
}

static void settle_in(Tabs *tabs, Tab *tab, Request *request)
{
    Services *services = tabs->services;
    const Frame *frame = tab_frame(tab);
    tab_begin_anew(tab);
    tab->came_unbounded =
        grid_is_unbounded(frame->grid) && !strstr(request->action->name, "file.new");
    if (frame->path.text[0])
        recent_update(&services->recent, services->background, frame->path.text);
    else if (!*notes_find(&frame->notes, NOTE_NAME) && !strcmp(request->action->name, "file.open"))
        tab_set_label(tab, path_name(request->arguments[0].text));
    else if (strcmp(request->action->name, "file.new_random") == 0)
        label_as_soup(tab);
}

/* Not in place of a file, which the player did not ask to have closed. */
static void open_beside(Tabs *tabs, const char *action, const Value *arguments)
{
    bool has_room = tab_is_untouched(tabs->current) && !tab_frame(tabs->current)->path.text[0];
    open_in(tabs, has_room ? tabs->current : tabs_add(tabs, NULL), action, arguments);
}

static void open_again(void *context, const Reopening *again)
{
    Tabs *tabs = context;
    Tab *tab = tabs_find(tabs, again->session);
    if (tab && tab_is_untouched(tab))
        open_in(tabs, tab, again->action, again->arguments);
    else
        open_beside(tabs, again->action, again->arguments);
}

/* The window is of no use without a board, so its last tab falls back on the welcome. */
static bool take_opened(void *context, Request *request)
{
    Tabs *tabs = context;
    Tab *tab = tabs_find(tabs, request->session);
    if (!tab)
        return true;
    bool is_done = request->outcome == REQUEST_DONE;
    if (is_done)
        settle_in(tabs, tab, request);
    else if (!tab_frame(tab)->rule && tabs->count > 1)
        tabs_remove(tabs, tab);
    else if (!tab_frame(tab)->rule)
        welcome_show(tab);

    return reopening_offer(tabs->services, request, tab_frame(tabs->current)->rule, open_again,
                           tabs) ||
           pasted_rule_offer(tabs, request);
}

static void open_pattern(Tabs *tabs, const char *action, const char *source, Overrides overrides)
{
    overrides.picture_rule = tab_frame(tabs->current)->rule;
    open_by(tabs, action, ARGS(ARG_TEXT(source), ARG_OVERRIDES(overrides)));
}

void opening_files(Tabs *tabs, char *const paths[], int count, Overrides overrides)
{
    Tab *first = NULL;
    for (int i = 0; i < count; i++) {
        bool is_full = tabs->count == MAX_TABS;
        open_pattern(tabs, "file.open", paths[i], overrides);
        first = first ? first : tabs->current;
        if (is_full && i)
            break;
    }
    if (first)
        tabs_choose(tabs, first);
}

void opening_file(Tabs *tabs, const char *path)
{
    open_pattern(tabs, "file.open", path, NO_OVERRIDES);
}

void opening_text(Tabs *tabs, const char *text)
{
    open_pattern(tabs, "file.open_text", text, NO_OVERRIDES);
}

void opening_text_in(Tabs *tabs, Tab *tab, const char *text)
{
    tabs_choose(tabs, tab);
    open_in(tabs, tab, "file.open_text", ARGS(ARG_TEXT(text), ARG_OVERRIDES(NO_OVERRIDES)));
}

static void open_chosen_file(void *tabs, const char *path)
{
    opening_file(tabs, path);
}

void opening_browse(Tabs *tabs)
{
    static const FilePurpose purpose = {"Load a pattern", "Load", "", pattern_is_known_name,
                                        .take = open_chosen_file};
    const Frame *frame = tab_frame(tabs->current);
    browser_open(tabs->services, &purpose, tabs, (BrowserStart){frame->path.text, "", frame->rule});
}

void opening_library_item(Tabs *tabs, const LibraryItem *item, bool opens_whole)
{
    Overrides overrides = NO_OVERRIDES;
    overrides.is_copy = !pattern_library_is_own(item);
    Tab *tab = tabs->current;
    if (opens_whole || !tab_frame(tab)->rule) {
        open_pattern(tabs, "file.open", item->path, overrides);
        return;
    }
    if (!tab->topic[0] || tab_frame(tab)->counts.population == 0)
        str_copy(tab->topic, sizeof tab->topic, item->summary.name);
    floating_from_file(&tab->editor, item->path);
}

void opening_recover(Tabs *tabs, const char *folder)
{
    open_beside(tabs, "file.recover", ARGS(ARG_TEXT(folder), ARG_OVERRIDES(NO_OVERRIDES)));
}

static Value current_rule(const Tabs *tabs)
{
    Rule *rule = tab_frame(tabs->current)->rule;
    return rule ? ARG_RULE(rule) : ARG_RULE_NAMED(DEFAULT_RULE);
}

/* The plane that came with a pattern does not outlast it, if the rule can have the usual grid. */
static Value grid_for_new(const Tabs *tabs)
{
    const Frame *frame = tab_frame(tabs->current);
    Grid usual = launch_first_grid(&tabs->services->launch);
    bool goes_back = tabs->current->came_unbounded && grid_is_unbounded(frame->grid) &&
                     fit_check(frame->rule, usual, &(Error){0});
    return ARG_GRID(goes_back ? usual : frame->grid);
}

void opening_new(Tabs *tabs)
{
    open_by(tabs, "file.new", ARGS(current_rule(tabs), grid_for_new(tabs)));
}

void opening_new_tab(Tabs *tabs)
{
    Value rule = current_rule(tabs), grid = grid_for_new(tabs);
    open_in(tabs, tabs_add(tabs, NULL), "file.new", ARGS(rule, grid));
}

static void open_soup(void *client, Soup soup)
{
    Tabs *tabs = client;
    Services *services = tabs->services;
    tab_remember_soup(tabs->current, soup);
    open_by(tabs, "file.new_random",
            ARGS(current_rule(tabs), ARG_GRID(tab_frame(tabs->current)->grid), ARG_SOUP(soup)));
    messages_post(&services->messages, MESSAGE_INFO, "The seed is %" PRIu64, soup.seed);
}

void opening_new_random(Tabs *tabs)
{
    static const SoupPurpose purpose = {"New random game", "Fill the Board", open_soup};
    const Tab *tab = tabs->current;
    soup_dialog_open(&tabs->services->dialogs, &purpose, tabs, tab_soup(tab), tab_frame(tab)->rule,
                     &tab->canvas.palette);
}

void opening_showcase(Tabs *tabs, const char *rule, const char *pattern)
{
    Overrides overrides = NO_OVERRIDES;
    overrides.is_copy = true;
    if (*pattern)
        open_pattern(tabs, "file.open", pattern, overrides);
    else
        open_by(tabs, "file.new_random",
                ARGS(ARG_RULE_NAMED(rule), ARG_GRID(showcase_grid()),
                     ARG_SOUP(showcase_soup(system_entropy() % 1000000))));
}

static bool take_fork(void *context, Request *request)
{
    Tabs *tabs = context;
    Tab *original = tabs_find(tabs, request->session);
    if (!original || request->outcome != REQUEST_DONE)
        return false;
    request->result.type = VALUE_NONE;
    tabs_choose(tabs, original);
    Tab *tab = tabs_add(tabs, request->result.game);
    if (!tab)
        return false;
    char name[sizeof tab->label];
    bool is_copy =
        !tab_frame(original)->path.text[0] && str_ends_with_nocase(original->label, " copy");
    if (is_copy)
        str_copy(name, sizeof name, original->label);
    else
        str_format(name, sizeof name, "%.100s copy", tab_stem(original).text);
    tab_set_label(tab, name);
    tab_set_step(tab, original->step);
    canvas_look_like(&tab->canvas, &original->canvas);
    for (int i = tabs->count - 1; tabs->items[i - 1] != original; i--)
        tabs_swap(tabs, i, i - 1);
    return false;
}

void opening_duplicate(Tabs *tabs)
{
    action_ask(tabs->current->session, "file.fork", NULL, (Then){take_fork, tabs});
}

static void open_seeded_soup(Tabs *tabs)
{
    Task task = messages_task(&tabs->services->messages);
    char *text = launch_soup_text(&tabs->services->launch, &task);
    if (text) {
        opening_text(tabs, text);
    } else {
        messages_post(&tabs->services->messages, MESSAGE_ERROR, "%s", task.error.message);
        welcome_show(tabs->current);
    }
    free(text);
}

bool opening_start(Tabs *tabs)
{
    const Launch *launch = &tabs->services->launch;
    const Options *options = &launch->options;
    Grid grid = launch_first_grid(launch);
    if (!tabs_add(tabs, NULL))
        return false;
    if (options->word_count)
        opening_files(tabs, options->words, options->word_count, launch_overrides(launch));
    else if (options->given[FLAG_RANDOM])
        open_by(tabs, "file.new_random",
                ARGS(ARG_RULE_NAMED(launch->settings.rule), ARG_GRID(grid),
                     ARG_SOUP(launch_soup(launch, grid))));
    else if (options->given[FLAG_SOUP])
        open_seeded_soup(tabs);
    else
        welcome_show(tabs->current);
    return true;
}
