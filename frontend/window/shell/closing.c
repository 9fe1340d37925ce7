/* The player can go on working while a save takes its time. So nothing is remembered about which
 * tabs are done: each is looked at afresh, until one pass finds nothing in the way. */
#include "frontend/window/shell/closing.h"

#include "frontend/ui/question.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/tab/saving.h"

void closing_cancel(Closing *closing)
{
    *closing = (Closing){closing->tabs, .is_window_done = closing->is_window_done};
    for (int i = 0; i < closing->tabs->count; i++)
        closing->tabs->items[i]->given_up_version = 0;
}

void closing_close(Closing *closing, const Tab *tab)
{
    closing_cancel(closing);
    closing->only = tab->session;
}

void closing_quit(Closing *closing)
{
    closing_cancel(closing);
    closing->is_quitting = true;
}

static bool is_closing(const Closing *closing, const Tab *tab)
{
    return closing->is_quitting || tab->session == closing->only;
}

static bool needs_asking(const Closing *closing, const Tab *tab)
{
    return is_closing(closing, tab) && !closing->discards_all &&
           (tab->search ? search_tab_has_finds(tab->search) : tab_is_unsaved(tab)) &&
           tab_frame(tab)->version != tab->given_up_version;
}

enum { SAVE, DO_NOT_SAVE, DISCARD_ALL };

static void take_answer(void *client, int answer, void *has_discard_all)
{
    Closing *closing = client;
    Tab *tab = tabs_find(closing->tabs, closing->asked);
    if (tab && answer == SAVE) {
        closing->awaits_save = true;
        tab->has_been_saved = false;
        saving_save(tab);
    } else if (tab && answer == DO_NOT_SAVE) {
        tab->given_up_version = tab_frame(tab)->version;
    } else if (answer == DISCARD_ALL && has_discard_all) {
        closing->discards_all = true;
    } else {
        closing_cancel(closing);
    }
}

static void ask_to_save(Closing *closing, Tab *tab)
{
    static const Question one = {"Save before closing?",
                                 {"Save", "Don't Save", "Cancel"},
                                 .take = take_answer},
                          last = {"Save before quitting?",
                                  {"Save", "Don't Save", "Cancel"},
                                  .take = take_answer},
                          many = {"Save before quitting?",
                                  {"Save", "Don't Save", "Discard All", "Cancel"},
                                  .take = take_answer};
    Dialogs *dialogs = &closing->tabs->services->dialogs;
    int others = -1;
    for (int i = 0; i < closing->tabs->count; i++)
        others += needs_asking(closing, closing->tabs->items[i]);
    if (others)
        question_ask(
            dialogs, &many, closing, closing,
            "%s has changes that will be lost if you quit without saving. You will be asked "
            "about %d more tab%s next.",
            tab_name(tab), others, others > 1 ? "s" : "");
    else
        question_ask(dialogs, closing->is_quitting ? &last : &one, closing, NULL,
                     "%s has changes that will be lost if you %s without saving.", tab_name(tab),
                     closing->is_quitting ? "quit" : "close it");
}

static void take_ending(void *closing, int answer, void *about)
{
    (void)about;
    if (answer == 0)
        take_answer(closing, DO_NOT_SAVE, NULL);
    else
        closing_cancel(closing);
}

static void ask_to_end_search(Closing *closing, const Tab *tab)
{
    static const Question question = {
        "End this search?", {"End It", "Cancel"}, take_ending, .starts_on_last = true};
    question_ask(&tab->services->dialogs, &question, closing, NULL,
                 "What it has found in %s soups will be lost, except what you have saved, added "
                 "to your library or exported.",
                 number_grouped(search_totals(tab->search->search).soups).text);
}

static void take_stopping(void *client, int answer, void *about)
{
    (void)about;
    Closing *closing = client;
    const Tab *tab = tabs_find(closing->tabs, closing->asked);
    if (answer != 0)
        closing_cancel(closing);
    else if (tab && tab_frame(tab)->busy.role == ROLE_EXPORTS)
        session_cancel(tab->session, closing->stopped = tab_frame(tab)->busy.request);
}

static void bring_forward(Closing *closing, Tab *tab)
{
    closing->asked = tab->session;
    tabs_choose(closing->tabs, tab);
}

/* Only once a game has dealt with its requests is it known whether to ask. Long work that stands in
 * their way is cancelled, unless somebody is waiting for its result. */
static bool is_settled(Closing *closing, Tab *tab)
{
    static const Question stopping = {
        "Stop it?", {"Stop", "Let It Finish"}, take_stopping, .starts_on_last = true};
    const Busy *busy = &tab_frame(tab)->busy;
    if (!session_awaits(tab->session, ROLE_OPENS | ROLE_EDITS | ROLE_SAVES | ROLE_EXPORTS))
        return true;
    if (busy->role == ROLE_EXPORTS &&
        (closing->asked != tab->session || closing->stopped != busy->request)) {
        bring_forward(closing, tab);
        question_ask(&tab->services->dialogs, &stopping, closing, NULL, "%s is still at work: %s…",
                     tab_name(tab), busy->activity);
    } else if (!(busy->role & ROLES_THAT_FINISH)) {
        session_cancel(tab->session, busy->request);
    }
    return false;
}

/* An empty board takes the place of the last tab. */
static void close_tab(Tabs *tabs, Tab *tab)
{
    if (tabs->count == 1)
        opening_new_tab(tabs);
    if (tabs->count > 1)
        tabs_remove(tabs, tab);
}

/* False if the save that was asked for has failed, been cancelled, or turned into a reload. */
static bool is_saved_as_asked(Closing *closing, const Tab *tab)
{
    if (!closing->awaits_save || tab->session != closing->asked)
        return true;
    closing->awaits_save = false;
    return tab->has_been_saved;
}

void closing_go_on(Closing *closing)
{
    Tabs *tabs = closing->tabs;
    if ((!closing->is_quitting && !closing->only) || dialogs_are_open(&tabs->services->dialogs))
        return;
    for (int i = 0; i < tabs->count; i++)
        if (is_closing(closing, tabs->items[i]) && !is_settled(closing, tabs->items[i]))
            return;
    for (int i = 0; i < tabs->count; i++)
        if (!is_saved_as_asked(closing, tabs->items[i])) {
            closing_cancel(closing);
            return;
        }
    for (int i = 0; i < tabs->count; i++)
        if (needs_asking(closing, tabs->items[i])) {
            bring_forward(closing, tabs->items[i]);
            if (tabs->items[i]->search)
                ask_to_end_search(closing, tabs->items[i]);
            else
                ask_to_save(closing, tabs->items[i]);
            return;
        }

    Tab *only = tabs_find(tabs, closing->only);
    closing->is_window_done |= closing->is_quitting;
    closing_cancel(closing);
    if (only)
        close_tab(tabs, only);
}

bool closing_is_waiting(const Closing *closing)
{
    return (closing->is_quitting || closing->only) &&
           !dialogs_are_open(&closing->tabs->services->dialogs);
}
