/* The Rule and Grid Size menus. */
#include "frontend/window/dialogs/modules_dialog.h"
#include "frontend/window/shell/choices.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/tab/edits.h"

static void enter_rule(Tabs *tabs)
{
    edits_rule(tabs->current);
}

static void new_rule(Shell *shell)
{
    authoring_new_rule(&shell->authoring);
}

static bool has_source(const Shell *shell)
{
    return shell_has_board(shell) && shell->authoring.has_source;
}

static void edit_rule(Shell *shell)
{
    authoring_edit_rule(&shell->authoring);
}

static void show_modules(Shell *shell)
{
    modules_dialog_open(&shell->services, &shell->authoring.last_build);
}

// clang-format off
const Command rule_commands[] = {
    {.menu = "Rule", .choices = choices_of_bundled_rules},
    {"rule.enter", "Rule", "Enter a Rule…", "Ctrl+R", .on_tabs = enter_rule},
    {.menu = "Rule", GROUP, .choices = choices_of_own_rules},
    {"rule.new", "Rule", "New Rule from Template…", .on_shell = new_rule},
    {"rule.edit", "Rule", "Edit This Rule…", .on_shell = edit_rule, .is_enabled = has_source},
    {"rule.modules", "Rule", "Modules and Problems…", .on_shell = show_modules},

    {.menu = "Grid Size", .choices = choices_of_grids},
    {"grid.set", "Grid Size", "Custom Grid…", "Ctrl+Shift+G", GROUP, .on_tab = edits_grid},
    {0},
};
// clang-format on
