#include "frontend/window/tab/rule_choice.h"

#include "core/actions/actions.h"
#include "core/base/str.h"
#include "frontend/ui/prompt.h"
#include "frontend/ui/question.h"

#include <stdlib.h>

static void take_grid_offer(void *client, int answer, void *name)
{
    Tab *tab = client;
    Grid usual = launch_overrides(&tab->services->launch).grid.usual;
    if (answer == 0)
        action_send(tab->session, "rule.set_with_grid", ARGS(ARG_TEXT(name), ARG_GRID(usual)));
}

static bool offer_grid(void *context, Request *request)
{
    static const Question question = {"This rule needs another grid",
                                      {"Change the Grid", "Cancel"},
                                      take_grid_offer,
                                      .forget = free};
    Tab *tab = context;
    char *name = request->outcome == REQUEST_FAILED && request->error.kind == ERROR_NEEDS_GRID &&
                         tab_frame(tab)->rule
                     ? str_duplicate(request->arguments[0].rule.name)
                     : NULL;
    if (name)
        question_ask(
            &tab->services->dialogs, &question, tab, name,
            "%s.\n\nLife can move your cells to the nearest grid that suits it. Undo takes "
            "both back.",
            request->error.message);
    return name;
}

static void play(Tab *tab, const char *name, Then then)
{
    Grid grid = settings_grid(&tab->services->launch.settings);
    if (tab_frame(tab)->rule || session_awaits(tab->session, ROLE_OPENS))
        action_ask(tab->session, "rule.set", ARGS(ARG_RULE_NAMED(name)), then);
    else
        action_ask(tab->session, "file.new", ARGS(ARG_RULE_NAMED(name), ARG_GRID(grid)), then);
}

void rule_choice_play(Tab *tab, const char *name)
{
    play(tab, name, (Then){offer_grid, tab});
}

void rule_choice_pick(Tab *tab, const CatalogEntry *entry)
{
    const Rule *rule = tab_frame(tab)->rule;
    if (!rule || rule_own_text(rule) || strcmp(rule->name, entry->name) != 0 ||
        strcmp(module_path(rule->module), entry->file) != 0)
        rule_choice_play(tab, entry->name);
}

void rule_choice_play_copy(Tab *tab, const char *name)
{
    char text[RULE_TEXT_SIZE];
    str_format(text, sizeof text, "%s%s", name, rule_brackets(tab_frame(tab)->rule));
    rule_choice_play(tab, text);
}

static bool take_text(void *client, const char *text, Error *problem);

static const Prompt prompt = {
    "Enter a rule",
    "B36/S23 means that a cell is born with 3 or 6 neighbours, and survives with 2 or 3. Hensel's "
    "letters (B2-a/S12), Generations (345/2/4), Larger than Life (R5,C2,S33-57,B34-45), Margolus, "
    "Wolfram (W110) and names work too.",
    "Rule", "Play", take_text};

/* The prompt comes back if the rule is refused, unless the player has gone on to something else. */
static bool take_refusal(void *context, Request *request)
{
    Tab *tab = context;
    Dialogs *dialogs = &tab->services->dialogs;
    if (offer_grid(tab, request))
        return true;
    if (request->outcome != REQUEST_FAILED || !tab->is_shown || dialogs_are_open(dialogs))
        return false;
    prompt_open(dialogs, &prompt, tab, request->arguments[0].rule.name, request->error.message);
    return true;
}

static bool take_text(void *client, const char *text, Error *problem)
{
    if (!*text)
        return fail(problem, "Type a rule");
    play(client, text, (Then){take_refusal, client});
    return true;
}

void rule_choice_ask(Tab *tab)
{
    const Rule *rule = tab_frame(tab)->rule;
    prompt_open(&tab->services->dialogs, &prompt, tab, rule ? rule->notation : "", "");
}

static const char *ending_of(const Rule *rule)
{
    return !rule->traits.has_traces                          ? ""
           : str_ends_with_nocase(rule->notation, "History") ? "History"
           : str_ends_with_nocase(rule->notation, "Super")   ? "Super"
                                                             : "";
}

bool rule_choice_can_convert(const Tab *tab, const char *ending)
{
    const Rule *rule = tab_frame(tab)->rule;
    return rule && strcmp(ending_of(rule), ending) != 0 &&
           (*ending_of(rule) || (rule->states == 2 && rule->traits.range == 1));
}

void rule_choice_convert(Tab *tab, const char *ending)
{
    const Rule *rule = tab_frame(tab)->rule;
    char name[RULE_NAME_SIZE];
    str_format(name, sizeof name, "%.*s%s", (int)(strlen(rule->notation) - strlen(ending_of(rule))),
               rule->notation, ending);
    rule_choice_play(tab, name);
}
