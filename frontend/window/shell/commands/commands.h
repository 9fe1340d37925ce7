/* All the commands. The menus, the toolbar, the keys, the search and the help are made from these.
 * Each menu is a file, in which a command is a row and, unless it only sends an action, a function.
 */
#pragma once

#include "frontend/window/shell/commands/command.h"

/* NULL past the end, or if there is none of that name. */
const Command *command_at(int index);
const Command *command_named(const char *name);

/* Runs the command whose shortcut is the current input. */
void commands_take_key(Shell *shell);
