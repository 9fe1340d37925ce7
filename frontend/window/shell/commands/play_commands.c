/* The Simulation menu. */
#include "core/base/str.h"
#include "frontend/window/common/speed.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/tab/playing.h"

static void start_or_stop(const Frame *frame, char *label, size_t size)
{
    str_copy(label, size, frame->is_running ? "Stop" : "Start");
}

static void change_speed(Shell *shell, int step)
{
    Tab *tab = shell->tabs.current;
    tab_set_speed(tab, speed_at(speed_position(tab->speed) + step));
}

static bool is_hyperspeed(const Shell *shell)
{
    return shell_frame(shell)->is_hyperspeed;
}

static void identify(Shell *shell)
{
    shell_show_page(shell, PAGE_OBJECTS);
    playing_identify(shell->tabs.current);
}

static void toggle_stopping(Tab *tab)
{
    tab_set_stopping(tab, !tab->stops_at_outlook);
}

static bool is_stopping(const Shell *shell)
{
    return shell->tabs.current->stops_at_outlook;
}

// clang-format off
const Command play_commands[] = {
    {"play.start_or_stop", MENU_SIMULATION, "Start or Stop", "Space", "Run the game, or pause it",
     .relabel = start_or_stop},
    {"play.step", MENU_SIMULATION, "Step", "N Return", "Play one round", .repeats = true},
    {"play.back", MENU_SIMULATION, "Back", "B Backspace", "Rewind one round", .repeats = true},
    {"play.restore", MENU_SIMULATION, "Restore", "R",
     .tip = "Back to the board as it was when you started"},
    {"play.faster", MENU_SIMULATION, "Faster", "] PageUp", GROUP, .repeats = true,
     WITH(change_speed, 1)},
    {"play.slower", MENU_SIMULATION, "Slower", "[ PageDown", .repeats = true, WITH(change_speed, -1)},
    {"play.hyperspeed", MENU_SIMULATION, "Hyperspeed", "H", GROUP, .is_checked = is_hyperspeed},
    {"play.go_to", MENU_SIMULATION, "Go to Generation…", "Ctrl+G", .on_tab = playing_go_to},
    {"play.identify", MENU_SIMULATION, "Identify", "I", GROUP, .on_shell = identify},
    {"play.stop_at_outlook", MENU_SIMULATION, "Stop When It Settles", .on_tab = toggle_stopping,
     .is_checked = is_stopping},
    {0},
};
// clang-format on
