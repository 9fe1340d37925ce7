/* The Help menu, and the search. */
#include "core/base/str.h"
#include "frontend/window/dialogs/help_dialog.h"
#include "frontend/window/dialogs/search_dialog.h"
#include "frontend/window/shell/choices.h"
#include "frontend/window/shell/commands/commands.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/opening.h"

static void show_help(Shell *shell)
{
    Control keys[MAX_CONTROLS];
    int count = 0;
    const Command *command;
    for (MenuId menu = MENU_NONE + 1; menu < MENU_COUNT; menu++)
        for (int i = 0, heading = count; count + 2 <= MAX_CONTROLS && (command = command_at(i));
             i++) {
            if (command->menu != menu || !command->keys)
                continue;
            if (count == heading)
                keys[count++] = (Control){.what = menu_title(menu)};
            keys[count].what = command->label;
            str_copy(keys[count++].how, sizeof keys[0].how, command_keys(command).text);
        }
    help_dialog_open(&shell->services.dialogs, shell_frame(shell)->rule, keys, count);
}

/* A pattern for another rule would make no sense on this board. */
static void use_from_search(void *client, const LibraryItem *item)
{
    Shell *shell = client;
    const Rule *rule = shell_frame(shell)->rule;
    opening_library_item(&shell->tabs, item, !rule || !pattern_library_suits(item, rule));
}

static void search_for(Shell *shell, const char *query)
{
    search_dialog_open(&shell->services, (SearchScope){&shell->menus, use_from_search, shell},
                       query);
}

static void search(Shell *shell)
{
    search_for(shell, "");
}

static void list_tabs(Shell *shell)
{
    search_for(shell, TAB_KEYWORD " ");
}

static void show_about(Shell *shell)
{
    help_dialog_open_about(&shell->services.dialogs);
}

// clang-format off
const Command help_commands[] = {
    {"help.controls", MENU_HELP, "The Rule and the Controls", "F1", .on_shell = show_help},
    {"help.search", MENU_HELP, "Search…", "Ctrl+K", .on_shell = search},
    {"help.about", MENU_HELP, "About Life", .on_shell = show_about},
    {"tab.list", MENU_TABS, "Find a Tab…", GROUP, .on_shell = list_tabs},
    {0},
};
// clang-format on
