/* The Rule and Grid Size menus. */
#include "frontend/window/dialogs/modules_dialog.h"
#include "frontend/window/dialogs/rule_browser.h"
#include "frontend/window/shell/choices.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/tab/edits.h"
#include "frontend/window/tab/rule_choice.h"

static void use_rule(void *client, const CatalogEntry *entry, const char *pattern, RuleUse use)
{
    Shell *shell = client;
    if (use == PLAY_MY_CELLS)
        rule_choice_pick(shell->tabs.current, entry);
    else
        opening_showcase(&shell->tabs, entry->name, pattern);
    if (use == EDIT_A_COPY)
        authoring_copy_rule(&shell->authoring, entry->file, entry->name);
    shell->panel.page = PAGE_RULE;
}

static void browse(Shell *shell)
{
    const Rule *rule = shell_frame(shell)->rule;
    rule_browser_open(&shell->services, rule ? rule->name : "", use_rule, shell);
}

static void enter_rule(Tabs *tabs)
{
    rule_choice_ask(tabs->current);
}

enum { PLAIN, HISTORY, SUPER };
static const char *const endings[] = {"", "History", "Super"};

static bool can_convert(const Shell *shell, int kind)
{
    return rule_choice_can_convert(shell->tabs.current, endings[kind]);
}

static void convert(Shell *shell, int kind)
{
    rule_choice_convert(shell->tabs.current, endings[kind]);
}

static void new_rule(Shell *shell)
{
    authoring_new_rule(&shell->authoring);
}

static bool has_source(const Shell *shell)
{
    return shell_has_board(shell) && shell->authoring.source != C_SOURCE_ABSENT;
}

static bool has_own_source(const Shell *shell)
{
    return shell_has_board(shell) && shell->authoring.source == C_SOURCE_OWN;
}

static void edit_rule(Shell *shell)
{
    authoring_edit_rule(&shell->authoring);
}

static void copy_rule(Shell *shell)
{
    const Rule *rule = shell_frame(shell)->rule;
    authoring_copy_rule(&shell->authoring, module_path(rule->module), rule->name);
}

static void show_modules(Shell *shell)
{
    modules_dialog_open(&shell->services, &shell->authoring.last_build);
}

#define CONVERT(kind) WITH(convert, kind), .can_adjust = can_convert

// clang-format off
const Command rule_commands[] = {
    {"rule.browse", MENU_RULE, "Browse…", "Ctrl+B", "See every rule at play", .on_shell = browse},
    {"rule.enter", MENU_RULE, "Enter a Rule…", "Ctrl+R", .on_tabs = enter_rule},
    {.menu = MENU_RULE, GROUP, .choices = choices_of_bundled_rules},
    {.menu = MENU_RULE, GROUP, .submenu = MENU_THIS_RULE},
    {"rule.to_history", MENU_THIS_RULE, "Convert to History", .tip = "Cells leave a trace",
     CONVERT(HISTORY)},
    {"rule.to_super", MENU_THIS_RULE, "Convert to Super", .tip = "A trace, and colours that spread",
     CONVERT(SUPER)},
    {"rule.to_plain", MENU_THIS_RULE, "Convert to Two States", .tip = "Drop the traces and marks",
     CONVERT(PLAIN)},
    {"rule.deal_species", MENU_THIS_RULE, "Deal Out the Species", GROUP,
     .tip = "Give each live cell a species at random"},
    {"rule.reset_values", MENU_THIS_RULE, .label = "Reset Values"},
    {"rule.copy", MENU_THIS_RULE, "Edit a Copy…", .on_shell = copy_rule, .is_enabled = has_source},
    {.menu = MENU_RULE, GROUP, .choices = choices_of_own_rules},
    {"rule.new", MENU_RULE, "New Rule from Template…", .on_shell = new_rule},
    {"rule.edit", MENU_RULE, "Edit This Rule…",
     .tip = "For a rule of your own, while its C file is where it was built from",
     .on_shell = edit_rule, .is_enabled = has_own_source},
    {"rule.modules", MENU_RULE, "Modules and Problems…", .on_shell = show_modules},

    {.menu = MENU_GRID, .choices = choices_of_grids},
    {"grid.set", MENU_GRID, "Custom Grid…", "Ctrl+Shift+G", GROUP, .on_tab = edits_grid},
    {0},
};
// clang-format on
