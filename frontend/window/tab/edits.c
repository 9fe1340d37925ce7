#include "frontend/window/tab/edits.h"

#include "core/actions/actions.h"
#include "core/os/system.h"
#include "frontend/ui/prompt.h"
#include "frontend/ui/question.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/dialogs/grid_dialog.h"
#include "frontend/window/dialogs/notes_dialog.h"
#include "frontend/window/tab/saving.h"

/* The selected cells may be elsewhere afterwards. */
void edits_redo(Tab *tab)
{
    tab->editor.selection = AREA_EMPTY;
    action_send(tab->session, "edit.redo", NULL);
}

/* And the warnings were about what is taken back. */
void edits_undo(Tab *tab)
{
    tab->editor.selection = AREA_EMPTY;
    messages_dismiss(&tab->services->messages, MESSAGE_WARNING);
    action_send(tab->session, "edit.undo", NULL);
}

static void take_offer_to_save(void *tab, int answer, void *about)
{
    (void)about;
    if (answer == 0)
        saving_save_selection(tab);
}

static bool take_copy(void *context, Request *request)
{
    static const Question too_large = {"Too large for the clipboard",
                                       {"Save the Selection…", "Cancel"},
                                       .take = take_offer_to_save};
    Tab *tab = context;
    Services *services = tab->services;
    if (request->outcome == REQUEST_FAILED && request->error.kind == ERROR_TOO_LARGE) {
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
        messages_post(&services->messages, MESSAGE_INFO,
                      "Copied as RLE, which other programs can paste too");
    else
        messages_post(&services->messages, MESSAGE_ERROR, "%s", error.message);
    return false;
}

static void copy_by(Tab *tab, const char *action)
{
    action_ask(tab->session, action,
               ARGS(ARG_AREA(tab->editor.selection), ARG_NUMBER(CLIPBOARD_LIMIT_MB << 20)),
               (Then){take_copy, tab});
}

void edits_copy(Tab *tab)
{
    copy_by(tab, "edit.copy");
}

void edits_cut(Tab *tab)
{
    copy_by(tab, "edit.cut");
}

void edits_fill(Tab *tab)
{
    Soup soup = {.density = tab->services->launch.settings.density, .seed = system_entropy()};
    action_send(tab->session, "edit.fill", ARGS(ARG_AREA(tab->editor.selection), ARG_SOUP(soup)));
}

void edits_turn(Tab *tab, Turn turn)
{
    (tab->editor.floating.floats ? floating_turn : selection_turn)(&tab->editor, turn);
}

void edits_notes(Tab *tab)
{
    notes_dialog_open(&tab->services->dialogs, tab->session);
}

void edits_grid(Tab *tab)
{
    Grid grid = tab_frame(tab)->grid;
    grid_dialog_open(&tab->services->dialogs, tab->session,
                     grid_is_unbounded(grid) ? launch_overrides(&tab->services->launch).grid.usual
                                             : grid);
}

static bool take_rule(void *client, const char *text, Error *problem);

static const Prompt rule_prompt = {
    "Enter a rule",
    "B36/S23 means that a cell is born with 3 or 6 neighbours, and survives with 2 or 3. Hensel's "
    "letters (B2-a/S12), the suffixes H and V, MAP strings, Generations (345/2/4) and names work "
    "too.",
    "Rule", "Play", take_rule};

/* The prompt comes back if the rule is refused, unless the player has gone on to something else. */
static bool take_refusal(void *context, Request *request)
{
    Tab *tab = context;
    Dialogs *dialogs = &tab->services->dialogs;
    if (request->outcome != REQUEST_FAILED || !tab->is_shown || dialogs_are_open(dialogs))
        return false;
    prompt_open(dialogs, &rule_prompt, tab, request->arguments[0].rule.name,
                request->error.message);
    return true;
}

static bool take_rule(void *client, const char *text, Error *problem)
{
    if (!*text)
        return fail(problem, "Type a rule");
    tab_choose_rule(client, text, (Then){take_refusal, client});
    return true;
}

void edits_rule(Tab *tab)
{
    const Rule *rule = tab_frame(tab)->rule;
    prompt_open(&tab->services->dialogs, &rule_prompt, tab, rule ? rule->notation : "", "");
}
