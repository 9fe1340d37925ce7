#include "frontend/window/menu_bar.h"

#include "core/base/basics.h"
#include "frontend/ui/widgets.h"
#include "frontend/window/commands.h"

static void choose_command(void *app, const void *command)
{
    command_run(command, app);
}

static void add_menu(App *app, int parent, const char *title)
{
    Menus *menus = &app->menus;
    int menu = menus_add(menus, (MenuItem){parent, .label = title});
    bool starts_group = false; /* which passes to the next row, if one adds no items */
    const Command *command;
    for (int i = 0; (command = command_at(i)); i++) {
        if (strcmp(command->menu, title) != 0)
            continue;
        int first = menus->count;
        starts_group |= command->starts_group;
        if (command->submenu) {
            add_menu(app, menu, command->submenu);
        } else if (command->choices) {
            command->choices(app, menu);
        } else {
            MenuItem item = {menu,
                             command_label(command, app),
                             .is_checked = command_is_checked(command, app),
                             !command_is_enabled(command, app),
                             choose_command,
                             command,
                             command->tip};
            command_describe_keys(command, item.hint, sizeof item.hint);
            menus_add(menus, item);
        }
        if (menus->count > first) {
            menus->items[first].starts_group |= starts_group;
            starts_group = false;
        }
    }
}

/* Fills app->menus with things as they are now. */
static void menu_bar_build(App *app)
{
    static const char *const titles[] = {"File",      "Edit", "Simulation", "Rule",
                                         "Grid Size", "View", "Help"};
    app->menus.count = 0;
    for (int i = 0; i < LENGTH(titles); i++)
        add_menu(app, MENU_BAR, titles[i]);
}

void menu_bar_show(App *app, Rect rect)
{
    bool was_open = app->menu_state.depth;
    Rect hint = rect_inset(rect, 6, 4);
    if (button(&app->ui, rect_cut_right(&hint, 176),
               (ButtonLook){app->ui.window.w > 660 ? "Search commands  Ctrl+K" : "Search  Ctrl+K",
                            .is_flat = true}))
        dialog_open_search(app);
    menu_bar_build(app);
    const MenuItem *item = menus_show(&app->ui, rect, &app->menus, &app->menu_state);
    if (item && item->choose)
        item->choose(app, item->subject);
    else if (app->menu_state.depth && !was_open) /* another window may have added to it */
        recent_read(&app->recent);
}
