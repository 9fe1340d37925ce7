#include "frontend/window/tab/edits.h"

#include "core/actions/actions.h"
#include "core/os/system.h"
#include "frontend/ui/question.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/dialogs/grid_dialog.h"
#include "frontend/window/dialogs/notes_dialog.h"
#include "frontend/window/dialogs/soup_dialog.h"
#include "frontend/window/tab/saving.h"

/* The selected cells may be elsewhere afterwards. */
void edits_redo(Tab *tab)
{
    tab->editor.selection = AREA_EMPTY;
    action_send(tab->session, "edit.redo", NULL);
}

/* As for Redo. The tab's warnings go too, since they were about what is being taken back. */
void edits_undo(Tab *tab)
{
    tab->editor.selection = AREA_EMPTY;
    messages_withdraw(&tab->services->messages, tab);
    action_send(tab->session, "edit.undo", NULL);
}

static void take_offer_to_save(void *tab, int answer, void *about)
{
    (void)about;
    if (answer == 0)
        saving_save_selection(tab);
}

static void announce_copy(Messages *messages, const Request *request)
{
    if (strcmp(request->action->name, "edit.copy_apgcode") == 0)
        messages_post(messages, MESSAGE_INFO, "Copied %.60s%s", request->result.text,
                      strlen(request->result.text) > 60 ? "…" : "");
    else if (strcmp(request->action->name, "edit.copy_for_forum") == 0)
        messages_post(messages, MESSAGE_INFO, "Copied as RLE between [code] tags, ready to post");
    else
        messages_post(messages, MESSAGE_INFO, "Copied as RLE, which other programs can paste too");
}

static bool take_copy(void *context, Request *request)
{
    static const Question too_large = {"Too large for the clipboard",
                                       {"Save the Selection…", "Cancel"},
                                       .take = take_offer_to_save};
    Tab *tab = context;
    Services *services = tab->services;
    services->copies_awaited--;
    if (request->outcome == REQUEST_FAILED && request->error.kind == ERROR_TOO_LARGE &&
        selection_exists(&tab->editor)) {
        question_ask(&services->dialogs, &too_large, tab, NULL,
                     "As text, the selection comes to more than %d MB, which is the most that Life "
                     "puts on the clipboard. It can go to a file instead.",
                     CLIPBOARD_LIMIT_MB);
        return true;
    }
    Error error;
    if (request->outcome != REQUEST_DONE)
        return false;
    if (clipboard_put(services->clipboard, request->result.text, &error))
        announce_copy(&services->messages, request);
    else
        messages_post(&services->messages, MESSAGE_ERROR, "%s", error.message);
    return false;
}

static void copy_by(Tab *tab, const char *action)
{
    if (action_ask(tab->session, action,
                   ARGS(ARG_AREA(tab->editor.selection), ARG_NUMBER(CLIPBOARD_LIMIT_MB << 20)),
                   (Then){take_copy, tab}))
        tab->services->copies_awaited++;
}

void edits_copy(Tab *tab)
{
    copy_by(tab, "edit.copy");
}

void edits_copy_for_forum(Tab *tab)
{
    copy_by(tab, "edit.copy_for_forum");
}

void edits_copy_apgcode(Tab *tab)
{
    if (action_ask(tab->session, "edit.copy_apgcode", ARGS(ARG_AREA(tab->editor.selection)),
                   (Then){take_copy, tab}))
        tab->services->copies_awaited++;
}

void edits_cut(Tab *tab)
{
    copy_by(tab, "edit.cut");
}

static void fill(void *client, Soup soup)
{
    Tab *tab = client;
    action_send(tab->session, "edit.fill", ARGS(ARG_AREA(tab->editor.selection), ARG_SOUP(soup)));
}

void edits_fill(Tab *tab)
{
    Soup soup = tab_soup(tab);
    soup.seed = system_entropy();
    soup.symmetry = SYMMETRY_NONE;
    fill(tab, soup);
}

static void fill_and_remember(void *tab, Soup soup)
{
    tab_remember_soup(tab, soup);
    fill(tab, soup);
}

void edits_fill_as_asked(Tab *tab)
{
    static const SoupPurpose purpose = {"Fill the selection", "Fill", fill_and_remember};
    soup_dialog_open(&tab->services->dialogs, &purpose, tab, tab_soup(tab), tab_frame(tab)->rule,
                     &tab->canvas.palette);
}

void edits_turn(Tab *tab, Turn turn)
{
    (tab->editor.floating.floats ? floating_turn : selection_turn)(&tab->editor, turn);
}

void edits_notes(Tab *tab)
{
    notes_dialog_open(&tab->services->dialogs, tab->session,
                      &runtime_resources(tab->services->launch.runtime)->budget);
}

void edits_grid(Tab *tab)
{
    Grid grid = tab_frame(tab)->grid;
    grid_dialog_open(&tab->services->dialogs, tab->session,
                     grid_is_unbounded(grid) ? launch_overrides(&tab->services->launch).grid.usual
                                             : grid);
}
