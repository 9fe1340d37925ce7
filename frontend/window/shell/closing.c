#include "frontend/window/shell/closing.h"

#include "frontend/ui/question.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/tab/saving.h"

void closing_cancel(Closing *closing)
{
    *closing = (Closing){closing->tabs, .is_window_done = closing->is_window_done};
}

void closing_close(Closing *closing, Tab *tab)
{
    closing_cancel(closing);
    closing->waiting[closing->count++] = tab;
}

void closing_quit(Closing *closing)
{
    closing_cancel(closing);
    closing->is_quitting = true;
    for (int i = closing->tabs->count; i-- > 0;)
        closing->waiting[closing->count++] = closing->tabs->items[i];
}

static bool is_open(const Closing *closing, int place)
{
    return tabs_index(closing->tabs, closing->waiting[place]) >= 0;
}

enum { SAVE, DO_NOT_SAVE, DISCARD_ALL };

static void take_answer(void *client, int answer, void *about)
{
    Closing *closing = client;
    bool has_discard_all = about;
    if (answer == SAVE && is_open(closing, closing->count - 1)) {
        closing->next = BEING_SAVED;
        saving_save(closing->waiting[closing->count - 1]);
    } else if (answer == DO_NOT_SAVE) {
        closing->next = GIVEN_UP;
    } else if (answer == DISCARD_ALL && has_discard_all) {
        closing->count = 0;
    } else {
        closing_cancel(closing);
    }
}

static void ask(Closing *closing, Tab *tab)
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
    int others = 0;
    for (int i = 0; i + 1 < closing->count; i++)
        others += is_open(closing, i) && tab_is_unsaved(closing->waiting[i]);
    tabs_choose(closing->tabs, tab);
    if (others)
        question_ask(dialogs, &many, closing, closing,
                     "%s has changes that will be lost if you quit without saving. So %s %d more "
                     "tab%s, which you will be asked about next.",
                     tab_name(tab), others > 1 ? "have" : "has", others, others > 1 ? "s" : "");
    else
        question_ask(dialogs, closing->is_quitting ? &last : &one, closing, NULL,
                     "%s has changes that will be lost if you %s without saving.", tab_name(tab),
                     closing->is_quitting ? "quit" : "close it");
}

/* Only once a game has dealt with its edits and saves is it known whether to ask. Long work that
 * stands in their way is cancelled. */
static bool is_settled(const Tab *tab)
{
    const Busy *busy = &tab_frame(tab)->busy;
    if (!session_has_work_pending(tab->session))
        return true;
    if (!busy->is_about_work)
        session_cancel(tab->session, busy->request);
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

/* A tab that is still unsaved after its saving has ended has had that fail or be cancelled. */
void closing_go_on(Closing *closing)
{
    if (dialogs_are_open(&closing->tabs->services->dialogs))
        return;
    for (; closing->count; closing->count--, closing->next = NOT_ASKED) {
        Tab *tab = closing->waiting[closing->count - 1];
        if (!is_open(closing, closing->count - 1))
            continue;
        if (closing->next != GIVEN_UP && !is_settled(tab))
            return;
        if (closing->next != GIVEN_UP && tab_is_unsaved(tab)) {
            if (closing->next == NOT_ASKED)
                ask(closing, tab);
            else
                closing_cancel(closing);
            return;
        }
        if (!closing->is_quitting)
            close_tab(closing->tabs, tab);
    }
    closing->is_window_done |= closing->is_quitting;
}

bool closing_is_waiting(const Closing *closing)
{
    return closing->count && !dialogs_are_open(&closing->tabs->services->dialogs);
}
