/* The parts of the table of commands, and what they share. Each ends in a row without a menu. */
#pragma once

#include "frontend/window/shell/commands/command.h"

extern const Command file_commands[], edit_commands[], tool_commands[], play_commands[],
    rule_commands[], view_commands[], learn_commands[], help_commands[];

#define GROUP .starts_group = true
#define ANY_TAB .is_for_any_tab = true
#define WITH(function, number) .adjust = (function), .value = (number)
#define PAGE(which) WITH(shell_show_page, which), .is_at = shell_shows_page

static inline bool shell_has_board(const Shell *shell)
{
    return shell_frame(shell)->rule;
}

static inline bool shell_has_selection(const Shell *shell)
{
    return !area_is_empty(shell->tabs.current->editor.selection);
}

static inline bool shell_has_floating(const Shell *shell)
{
    return shell->tabs.current->editor.floating.floats;
}

static inline bool shell_has_cells_in_hand(const Shell *shell)
{
    return shell_has_selection(shell) || shell_has_floating(shell);
}

static inline bool shell_shows_page(const Shell *shell, int page)
{
    return shell->panel.is_open && shell->panel.page == page;
}

static inline void shell_show_page(Shell *shell, int page)
{
    shell->panel.is_open = true;
    shell->panel.page = page;
}
