#include "frontend/window/shell/commands/commands.h"

#include "frontend/window/shell/commands/groups.h"

const Command *command_at(int index)
{
    static const Command *const groups[] = {file_commands,  edit_commands, tool_commands,
                                            play_commands,  rule_commands, view_commands,
                                            learn_commands, help_commands};
    for (int i = 0; i < LENGTH(groups); i++)
        for (const Command *command = groups[i]; command->menu; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

const Command *command_named(const char *name)
{
    const Command *command;
    int index = 0;
    while ((command = command_at(index)) && (!command->name || strcmp(command->name, name) != 0))
        index++;
    return command;
}

void commands_take_key(Shell *shell)
{
    Ui *ui = &shell->services.ui;
    const Command *command;
    for (int i = 0;
         (ui->input.kind == INPUT_KEY || ui->input.kind == INPUT_TEXT) && (command = command_at(i));
         i++)
        if (command->keys && (command->repeats || !ui->input.is_repeat) &&
            ui_take_shortcut(ui, command->keys))
            command_run(command, shell);
}
