/* The File menu. */
#include "frontend/window/shell/choices.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/opening.h"
#include "frontend/window/shell/recovery.h"
#include "frontend/window/tab/edits.h"
#include "frontend/window/tab/exports.h"
#include "frontend/window/tab/saving.h"

static void open_clipboard(Shell *shell)
{
    shell->use_clipboard = opening_text;
    shell->has_asked_clipboard = false;
}

static void use_from_library(void *tabs, const LibraryItem *item, bool opens_whole)
{
    opening_library_item(tabs, item, opens_whole);
}

static void open_library(Shell *shell)
{
    library_dialog_open(&shell->services, &shell->library_place, shell_frame(shell)->rule,
                        use_from_library, &shell->tabs);
}

static void recover(Tabs *tabs)
{
    recovery_offer(tabs, true);
}

static void edit_config(Shell *shell)
{
    live_config_edit(&shell->config);
}

static void close_tab(Shell *shell)
{
    closing_close(&shell->closing, shell->tabs.current);
}

static void quit(Shell *shell)
{
    closing_quit(&shell->closing);
}

// clang-format off
const Command file_commands[] = {
    {"file.new", MENU_FILE, "New", "Ctrl+N", .on_tabs = opening_new, .is_enabled = shell_has_board, ANY_TAB},
    {"file.new_random", MENU_FILE, "New Random Game…", "Ctrl+Shift+N", .on_tabs = opening_new_random,
     .is_enabled = shell_has_board},
    {"file.library", MENU_FILE, "Patterns…", "P", "The library: patterns to place or open", .on_shell = open_library},
    {"file.open", MENU_FILE, "Load…", "Ctrl+O", GROUP, .on_tabs = opening_browse, ANY_TAB},
    {"file.open_text", MENU_FILE, "Load from Clipboard", "Ctrl+Shift+O", .on_shell = open_clipboard, ANY_TAB},
    {.menu = MENU_FILE, .submenu = MENU_RECENT},
    {.menu = MENU_RECENT, .choices = choices_of_recent_files},
    {"file.recover", MENU_RECENT, "Unsaved Work…", GROUP, .on_tabs = recover},
    {"file.reload", MENU_FILE, "Reload", .tip = "Revert to the file", .on_tab = saving_reload},
    {"file.save", MENU_FILE, "Save", "Ctrl+S", GROUP, .on_tab = saving_save},
    {"file.save_as", MENU_FILE, "Save As…", "Ctrl+Shift+S", "In a format that Golly reads too",
     .on_tab = saving_save_as},
    {.menu = MENU_FILE, .submenu = MENU_EXPORT},
    {"file.export_image", MENU_EXPORT, "Picture (PNG)…", .on_tab = exports_picture},
    {"file.export_animation", MENU_EXPORT, "Animation (GIF)…", "Ctrl+E", .on_tab = exports_animation},
    {"file.export_csv", MENU_EXPORT, "Statistics (CSV)…", .on_tab = exports_statistics},
    {"file.save_area", MENU_EXPORT, "The Selection as a Pattern…", GROUP,
     .on_tab = saving_save_selection, .is_enabled = shell_has_selection},
    {"edit.notes", MENU_FILE, "Name and Comments…", "Ctrl+Shift+I", .on_tab = edits_notes},
    {"panel.stats", MENU_FILE, "Stats", .tip = "Show the statistics", GROUP, PAGE(PAGE_STATS)},
    {"file.settings", MENU_FILE, "Edit life.ini…", "Ctrl+Comma", .on_shell = edit_config, ANY_TAB},
    {"file.fork", MENU_FILE, "Duplicate Tab", "Ctrl+D", "Try two things from one position", GROUP,
     .on_tabs = opening_duplicate},
    {"tab.close", MENU_FILE, "Close Tab", "Ctrl+W", .on_shell = close_tab, ANY_TAB},
    {"file.quit", MENU_FILE, "Quit", "Ctrl+Q", .on_shell = quit, ANY_TAB},
    {0},
};
// clang-format on
