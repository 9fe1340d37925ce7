/* The View menu. */
#include "frontend/window/shell/choices.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/tab/places.h"

static void zoom(Shell *shell, int steps)
{
    canvas_zoom(&shell->tabs.current->canvas, steps);
}

static void fit(Tab *tab)
{
    canvas_fit(&tab->canvas);
}

static void fit_pattern(Tab *tab)
{
    canvas_fit_pattern(&tab->canvas);
}

static bool is_on(const Shell *shell, int which)
{
    return shell->tabs.current->canvas.switches[which];
}

static void toggle(Shell *shell, int which)
{
    canvas_toggle(&shell->tabs.current->canvas, (Switch)which);
    if (which == SHOW_TRAILS && is_on(shell, which) && !shell_frame(shell)->is_running)
        messages_post(&shell->services.messages, MESSAGE_INFO,
                      "Cells will leave trails as the game goes on");
}

static bool names_objects(const Shell *shell)
{
    return tab_names_objects(shell->tabs.current);
}

static void toggle_names(Tab *tab)
{
    tab->canvas.switches[SHOW_NAMES] = !tab_names_objects(tab);
    tab->is_introduction = false;
    if (tab_names_objects(tab) && tab_frame(tab)->is_running)
        messages_post(&tab->services->messages, MESSAGE_INFO,
                      "The names show while the game is stopped");
}

static bool has_icons(const Shell *shell)
{
    return icons_for_size(&shell->tabs.current->canvas.icons.icons, SMALLEST_ICON);
}

static bool has_panel(const Shell *shell)
{
    return shell->panel.is_open;
}

static void toggle_panel(Shell *shell)
{
    shell->panel.is_open = !shell->panel.is_open;
}

static bool has_other_tabs(const Shell *shell)
{
    return shell->tabs.count > 1;
}

static void switch_tab(Shell *shell, int step)
{
    tabs_choose_neighbour(&shell->tabs, step);
}

static bool is_light(const Shell *shell)
{
    return shell->services.launch.settings.theme == THEME_LIGHT;
}

static void toggle_theme(Shell *shell)
{
    shell->services.launch.settings.theme = is_light(shell) ? THEME_DARK : THEME_LIGHT;
}

#define SWITCH(which) WITH(toggle, which), .is_at = is_on

// clang-format off
const Command view_commands[] = {
    {"view.zoom_in", MENU_VIEW, "Zoom In", "+ = Shift+=", .repeats = true, WITH(zoom, 1)},
    {"view.zoom_out", MENU_VIEW, "Zoom Out", "-", .repeats = true, WITH(zoom, -1)},
    {"view.fit", MENU_VIEW, "Fit", "F", "Show the whole board", GROUP, .on_tab = fit},
    {"view.fit_pattern", MENU_VIEW, "Fit the Pattern", "Shift+F", .on_tab = fit_pattern},
    {"view.go_to", MENU_VIEW, "Go to a Cell…", "Ctrl+L", "By its coordinates", .on_tab = places_go_to},
    {"view.follow", MENU_VIEW, "Follow the Pattern", "W", SWITCH(FOLLOW_PATTERN)},
    {"view.ages", MENU_VIEW, "Colour by Age", "A", GROUP, SWITCH(SHOW_AGES)},
    {"view.trails", MENU_VIEW, "Trails", "T", "Cells that die fade slowly", SWITCH(SHOW_TRAILS)},
    {"view.fates", MENU_VIEW, "Births and Deaths", "O", "Mark what the next round will change",
     SWITCH(SHOW_FATES)},
    {"view.names", MENU_VIEW, "Name Objects", "Shift+O", "Label what is known, while the game is stopped",
     .on_tab = toggle_names, .is_checked = names_objects},
    {"view.grid_lines", MENU_VIEW, "Grid Lines", "L", SWITCH(SHOW_GRID_LINES)},
    {"view.icons", MENU_VIEW, "The Rule's Icons", SWITCH(SHOW_ICONS), .is_enabled = has_icons},
    {"view.panel", MENU_VIEW, "Side Panel", "Ctrl+I", "Show or hide Stats, Rule and Objects", GROUP,
     .on_shell = toggle_panel, .is_checked = has_panel},
    {"panel.rule", MENU_VIEW, "Rule Page", PAGE(PAGE_RULE)},
    {"panel.objects", MENU_VIEW, "Objects Page", PAGE(PAGE_OBJECTS)},
    {.menu = MENU_VIEW, GROUP, .submenu = MENU_TABS},
    {"tab.new", MENU_TABS, "New Tab", .on_tabs = opening_new_tab},
    {"tab.next", MENU_TABS, "Next Tab", "Ctrl+Tab Ctrl+PageDown", .repeats = true, WITH(switch_tab, 1),
     .is_enabled = has_other_tabs},
    {"tab.previous", MENU_TABS, "Previous Tab", "Ctrl+Shift+Tab Ctrl+PageUp", .repeats = true,
     WITH(switch_tab, -1), .is_enabled = has_other_tabs},
    {.menu = MENU_TABS, GROUP, .choices = choices_of_tabs},
    {"view.theme", MENU_VIEW, "Light Theme", "Ctrl+T", .on_shell = toggle_theme,
     .is_checked = is_light, ANY_TAB},
    {0},
};
// clang-format on
