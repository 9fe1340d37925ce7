#include "frontend/window/shell/menu_bar.h"

#include "core/base/str.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/shell/commands/aliases.h"
#include "frontend/window/shell/commands/commands.h"

static void choose_command(void *shell, const void *command)
{
    command_run(command, shell);
}

static void add_command(Shell *shell, int menu, const Command *command)
{
    MenuItem item = {menu,
                     command->label,
                     .is_checked = command_is_checked(command, shell),
                     !command_is_enabled(command, shell),
                     choose_command,
                     command,
                     command->name,
                     command->tip,
                     command->tip,
                     aliases_of(command->name)};
    str_copy(item.hint, sizeof item.hint, command_keys(command).text);
    int index = menus_add(&shell->menus, item);
    if (command->relabel && index != NO_ITEM)
        menus_relabel(&shell->menus, index, command_label(command, shell).text);
}

static void add_menu(Shell *shell, int parent, MenuId id)
{
    Menus *menus = &shell->menus;
    int menu = menus_add(menus, (MenuItem){parent, .label = menu_title(id)});
    bool starts_group = false; /* which passes to the next row, if one adds no items */
    const Command *command;
    for (int i = 0; (command = command_at(i)); i++) {
        if (command->menu != id)
            continue;
        int first = menus->count;
        starts_group |= command->starts_group;
        if (command->submenu)
            add_menu(shell, menu, command->submenu);
        else if (command->choices)
            command->choices(shell, menu);
        else
            add_command(shell, menu, command);
        if (menus->count > first) {
            menus->items[first].starts_group |= starts_group;
            starts_group = false;
        }
    }
}

void menu_bar_show(Shell *shell, Rect rect)
{
    static const MenuId titles[] = {MENU_FILE, MENU_EDIT, MENU_SIMULATION, MENU_RULE,
                                    MENU_GRID, MENU_VIEW, MENU_HELP};
    Services *services = &shell->services;
    Ui *ui = &services->ui;
    Rect hint = rect_inset(rect, 6, 4);
    if (button(ui, rect_cut_right(&hint, 176),
               (ButtonLook){ui->window.w > 660 ? "Search commands  Ctrl+K" : "Search  Ctrl+K",
                            .is_flat = true}))
        command_run(command_named("help.search"), shell);

    shell->menus.count = 0;
    for (int i = 0; i < LENGTH(titles); i++)
        add_menu(shell, MENU_BAR, titles[i]);
    bool was_open = shell->menu_state.depth;
    const MenuItem *item = menus_show(ui, rect, &shell->menus, &shell->menu_state);
    if (item && item->choose)
        item->choose(shell, item->subject);
    else if (shell->menu_state.depth && !was_open) /* another window may have added to it */
        recent_update(&services->recent, services->background, "");
}
