#include "frontend/window/shell/tabs.h"

#include "core/base/str.h"
#include "core/os/thread.h"

void tabs_choose(Tabs *tabs, Tab *tab)
{
    if (tabs->current && tabs->current != tab)
        tab_hide(tabs->current);
    tabs->current = tab;
    tab_show(tab);
    tab->last_chosen = ++tabs->choices;
}

Tab *tabs_add(Tabs *tabs, Game *game)
{
    if (tabs->count == MAX_TABS) {
        game_free(game);
        messages_post(&tabs->services->messages, MESSAGE_ERROR,
                      "A window has at most %d tabs; close one first", MAX_TABS);
        return NULL;
    }
    Tab *tab = tab_new(tabs->services, game, tabs->current);
    if (tab)
        tabs_choose(tabs, tabs->items[tabs->count++] = tab);
    return tab;
}

int tabs_index(const Tabs *tabs, const Tab *tab)
{
    int index = tabs->count - 1;
    while (index >= 0 && tabs->items[index] != tab)
        index--;
    return index;
}

Tab *tabs_find(const Tabs *tabs, const Session *session)
{
    for (int i = 0; i < tabs->count; i++)
        if (tabs->items[i]->session == session)
            return tabs->items[i];
    return NULL;
}

void tabs_choose_neighbour(Tabs *tabs, int step)
{
    tabs_choose(tabs,
                tabs->items[(tabs_index(tabs, tabs->current) + step + tabs->count) % tabs->count]);
}

void tabs_swap(Tabs *tabs, int index, int other)
{
    Tab *tab = tabs->items[index];
    tabs->items[index] = tabs->items[other];
    tabs->items[other] = tab;
}

/* Only a user's module has a check to pass. */
static void tell_watcher(const Tabs *tabs)
{
    Rule *rules[MAX_TABS];
    int count = 0;
    for (int i = 0; i < tabs->count; i++) {
        Rule *rule = tabs->items[i]->rule;
        int same = 0;
        while (rule && same < count && !rule_is_same(rules[same], rule))
            same++;
        if (rule && same == count && module_code(rule->module).data)
            rules[count++] = rule;
    }
    watcher_follow(tabs->services->watcher, rules, count);
}

/* The player comes back to the tab that was current before. */
void tabs_remove(Tabs *tabs, Tab *tab)
{
    for (int i = tabs_index(tabs, tab); i + 1 < tabs->count; i++)
        tabs_swap(tabs, i, i + 1);
    tabs->count--;
    Tab *latest = tabs->items[0];
    for (int i = 1; i < tabs->count; i++)
        latest = tabs->items[i]->last_chosen > latest->last_chosen ? tabs->items[i] : latest;
    tabs_choose(tabs, latest);
    tell_watcher(tabs);

    tab_close_dialogs(tab);
    if (tab->search)
        search_stop(tab->search->search);
    session_close(tab->session, false);
    if (tabs->ending_count == MAX_TABS)
        tab_free(tabs->ending[--tabs->ending_count]);
    tabs->ending[tabs->ending_count++] = tab;
}

static const Tab *namesake_of(const Tabs *tabs, const Tab *tab)
{
    for (int i = 0; i < tabs->count; i++) {
        const Tab *other = tabs->items[i];
        if (other != tab && !other->is_newly_named && strcmp(tab_name(other), tab_name(tab)) == 0)
            return other;
    }
    return NULL;
}

/* Another file of the same name is told by its folder, and anything else by a number. */
static void tell_apart(const Tabs *tabs, Tab *tab)
{
    const char *path = tab_frame(tab)->path.text;
    const Tab *namesake = namesake_of(tabs, tab);
    char suffix[64];
    if (namesake && *path && strcmp(path, tab_frame(namesake)->path.text) != 0) {
        str_format(suffix, sizeof suffix, " (%s)", path_name(path_folder(path).text));
        tab_set_suffix(tab, suffix);
    }
    for (int number = 2; namesake_of(tabs, tab); number++) {
        str_format(suffix, sizeof suffix, *path ? " (%d)" : " %d", number);
        tab_set_suffix(tab, suffix);
    }
    tab->is_newly_named = false;
}

/* What a tab hears may add tabs or remove them, so this goes by a copy of the list. */
void tabs_collect_news(Tabs *tabs)
{
    for (int i = tabs->ending_count; i-- > 0;)
        if (session_has_ended(tabs->ending[i]->session)) {
            Tab *tab = tabs->ending[i];
            tabs->ending[i] = tabs->ending[--tabs->ending_count];
            tab_free(tab);
        }

    Tabs before = *tabs;
    bool has_new_rule = false;
    for (int i = 0; i < before.count; i++) {
        Tab *tab = before.items[i];
        const Dialog *dialog = tabs->services->dialogs.top;
        has_new_rule |= tabs_index(tabs, tab) >= 0 && tab_collect_news(tab);
        if (tabs->services->dialogs.top != dialog && tabs_index(tabs, tab) >= 0)
            tabs_choose(tabs, tab); /* a question is asked over the board that it is about */
    }
    for (int i = 0; i < tabs->count; i++)
        if (tabs->items[i]->is_newly_named)
            tell_apart(tabs, tabs->items[i]);
    if (has_new_rule)
        tell_watcher(tabs);
}

void tabs_end_games(Tabs *tabs, bool keeps_work)
{
    for (int i = 0; i < tabs->count; i++)
        session_close(tabs->items[i]->session, keeps_work);
    for (int i = 0; i < tabs->count + tabs->ending_count; i++)
        while (!session_has_ended(
            (i < tabs->count ? tabs->items[i] : tabs->ending[i - tabs->count])->session))
            thread_sleep(0.001);
}

/* They leave the list first, so that the last completions find no tab to act on. */
void tabs_free(Tabs *tabs)
{
    Tabs all = *tabs;
    tabs->count = tabs->ending_count = 0;
    tabs->current = NULL;
    for (int i = 0; i < all.count; i++)
        tab_free(all.items[i]);
    for (int i = 0; i < all.ending_count; i++)
        tab_free(all.ending[i]);
}
