/* The Simulation menu. */
#include "core/base/str.h"
#include "frontend/window/common/speed.h"
#include "frontend/window/common/step_size.h"
#include "frontend/window/panels/objects_page.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/searching.h"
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

static void change_step(Shell *shell, int direction)
{
    Tab *tab = shell->tabs.current;
    tab_set_step(tab, step_size_next(tab->step, direction));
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

static bool can_keep_looking(const Shell *shell)
{
    const Findings *findings = tab_findings(shell->tabs.current);
    return findings && objects_page_could_look_on(findings);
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
    {"play.step", MENU_SIMULATION, "Step", "N Return", "Play one step", .repeats = true},
    {"play.back", MENU_SIMULATION, "Back", "B Backspace", "Rewind one step", .repeats = true},
    {"play.restore", MENU_SIMULATION, "Restore", "R",
     .tip = "Back to the cells that you started with"},
    {"play.advance_selection", MENU_SIMULATION, "Advance Selection", "Ctrl+Space",
     "Play only the selected cells, for a step", GROUP, .repeats = true,
     .on_tab = playing_advance_selection, .is_enabled = shell_has_cells_in_hand},
    {"play.advance_outside", MENU_SIMULATION, "Advance Outside", "Shift+Space",
     "Play all but the selected cells, for a step", .repeats = true, .is_enabled = shell_has_selection},
    {"play.faster", MENU_SIMULATION, "Faster", "] PageUp", GROUP, .repeats = true,
     WITH(change_speed, 1)},
    {"play.slower", MENU_SIMULATION, "Slower", "[ PageDown", .repeats = true, WITH(change_speed, -1)},
    {"play.longer_step", MENU_SIMULATION, "Double the Step", "Shift+]", WITH(change_step, 1)},
    {"play.shorter_step", MENU_SIMULATION, "Halve the Step", "Shift+[", WITH(change_step, -1)},
    {"play.step_by", MENU_SIMULATION, "Step By…", "Shift+N", "How many rounds make a step", .on_tab = playing_ask_step},
    {"play.hyperspeed", MENU_SIMULATION, "Hyperspeed", "H", "Run ever faster, by doubling the step",
     GROUP, .is_checked = is_hyperspeed},
    {"play.go_to", MENU_SIMULATION, "Go to Round…", "Ctrl+G", "Jump forwards or back",
     .on_tab = playing_go_to},
    {"play.set_generation", MENU_SIMULATION, "Set the Round Number…", .tip = "The cells stay as they are",
     .on_tab = playing_set_round},
    {"play.identify", MENU_SIMULATION, "Identify", "I", "Find out what the pattern is, or becomes",
     GROUP, .on_shell = identify},
    {"play.keep_looking", MENU_SIMULATION, "Keep Looking", .tip = "Have Identify follow it four times as far",
     .on_tab = playing_keep_looking, .is_enabled = can_keep_looking},
    {"search.start", MENU_SIMULATION, "Search This Rule", "Shift+I", "Collect what thousands of random starts leave",
     .on_tabs = searching_start, .is_enabled = shell_has_board, ANY_TAB},
    {"play.stop_at_outlook", MENU_SIMULATION, "Stop When It Settles",
     .tip = "Pause where the game dies out, repeats or is won", .on_tab = toggle_stopping,
     .is_checked = is_stopping},
    {0},
};
// clang-format on
