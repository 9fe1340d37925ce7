#include "frontend/window/shell/commands/command.h"

#include "core/actions/actions.h"
#include "core/base/str.h"

const char *menu_title(MenuId menu)
{
    static const char *const titles[MENU_COUNT] = {[MENU_SIMULATION] = "Simulation",
                                                   [MENU_VIEW] = "View",
                                                   [MENU_RULE] = "Rule",
                                                   [MENU_GRID] = "Grid Size",
                                                   [MENU_EDIT] = "Edit",
                                                   [MENU_SELECTION] = "Selection",
                                                   [MENU_PASTING] = "Floating Pattern",
                                                   [MENU_DRAWING] = "Draw With",
                                                   [MENU_FILE] = "File",
                                                   [MENU_TABS] = "Tabs",
                                                   [MENU_HELP] = "Help",
                                                   [MENU_LEARN] = "Learn Life",
                                                   [MENU_RECENT] = "Recent",
                                                   [MENU_EXPORT] = "Export",
                                                   [MENU_THIS_RULE] = "This Rule"};
    return titles[menu];
}

CommandText command_label(const Command *command, const Shell *shell)
{
    CommandText label;
    str_copy(label.text, sizeof label.text, command->label);
    if (command->relabel)
        command->relabel(shell_frame(shell), label.text, sizeof label.text);
    return label;
}

CommandText command_keys(const Command *command)
{
    CommandText keys = {""};
    if (command->keys)
        str_format(keys.text, sizeof keys.text, "%.*s", (int)strcspn(command->keys, " "),
                   command->keys);
    return keys;
}

/* The rule is all that a search tab's board is for. */
static bool suits_search(const Command *command)
{
    MenuId menu = command->menu;
    return menu == MENU_RULE || menu == MENU_THIS_RULE || menu == MENU_TABS || menu == MENU_HELP ||
           menu == MENU_RECENT || command->is_for_any_tab;
}

bool command_is_enabled(const Command *command, const Shell *shell)
{
    const Frame *frame = shell_frame(shell);
    const Action *action = action_named(command->name);
    if (shell->tabs.current->search && !suits_search(command))
        return false;
    return (!action || action_is_enabled(action, frame)) && (!command->on_tab || frame->rule) &&
           (!command->is_enabled || command->is_enabled(shell)) &&
           (!command->can_adjust || command->can_adjust(shell, command->value));
}

bool command_is_checked(const Command *command, const Shell *shell)
{
    return (command->is_checked && command->is_checked(shell)) ||
           (command->is_at && command->is_at(shell, command->value));
}

static void send_action(const char *name, const Tab *tab)
{
    const Action *action = action_named(name);
    bool takes_area = action && action->takes[0] == VALUE_AREA;
    action_send(tab->session, name, takes_area ? ARGS(ARG_AREA(tab->editor.selection)) : NULL);
}

void command_run(const Command *command, Shell *shell)
{
    if (!command_is_enabled(command, shell))
        return;
    if (command->on_shell)
        command->on_shell(shell);
    else if (command->on_tabs)
        command->on_tabs(&shell->tabs);
    else if (command->on_tab)
        command->on_tab(shell->tabs.current);
    else if (command->adjust)
        command->adjust(shell, command->value);
    else
        send_action(command->name, shell->tabs.current);
}
