/* The File menu. */
#include "frontend/window/dialogs/library_dialog.h"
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
    clipboard_ask(shell->services.clipboard);
}

static void use_from_library(void *tabs, const LibraryItem *item, bool opens_whole)
{
    opening_library_item(tabs, item, opens_whole);
}

static void open_library(Tabs *tabs)
{
    library_dialog_open(tabs->services, tab_frame(tabs->current)->rule, use_from_library, tabs);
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
    {"file.new", "File", "New", "Ctrl+N", .on_tabs = opening_new, .is_enabled = shell_has_board},
    {"file.new_random", "File", "New Random Game…", "Ctrl+Shift+N", .on_tabs = opening_new_random,
     .is_enabled = shell_has_board},
    {"file.library", "File", "Patterns…", "P", "Classics to place or open", .on_tabs = open_library},
    {"file.open", "File", "Load…", "Ctrl+O", GROUP, .on_tabs = opening_browse},
    {"file.open_text", "File", "Load from Clipboard", "Ctrl+Shift+O", .on_shell = open_clipboard},
    {.menu = "File", .submenu = "Recent"},
    {.menu = "Recent", .choices = choices_of_recent_files},
    {"file.recover", "Recent", "Unsaved Work…", GROUP, .on_tabs = recover},
    {"file.save", "File", "Save", "Ctrl+S", GROUP, .on_tab = saving_save},
    {"file.save_as", "File", "Save As…", "Ctrl+Shift+S", "In a format that Golly reads too",
     .on_tab = saving_save_as},
    {.menu = "File", .submenu = "Export"},
    {"file.export_image", "Export", "Picture (PNG)…", .on_tab = exports_picture},
    {"file.export_animation", "Export", "Animation (GIF)…", .on_tab = exports_animation},
    {"file.export_csv", "Export", "Statistics (CSV)…", .on_tab = exports_statistics},
    {"file.save_area", "Export", "The Selection as a Pattern…", GROUP,
     .on_tab = saving_save_selection, .is_enabled = shell_has_selection},
    {"edit.notes", "File", "Name and Comments…", "Ctrl+Shift+I", .on_tab = edits_notes},
    {"panel.stats", "File", "Stats", .tip = "Show the statistics", GROUP, PAGE(PAGE_STATS)},
    {"file.settings", "File", "Edit life.ini…", "Ctrl+Comma", .on_shell = edit_config},
    {"file.fork", "File", "Duplicate Tab", "Ctrl+D", "Try two things from one position", GROUP,
     .on_tabs = opening_duplicate},
    {"tab.close", "File", "Close Tab", "Ctrl+W", .on_shell = close_tab},
    {"file.quit", "File", "Quit", "Ctrl+Q", .on_shell = quit},
    {0},
};
// clang-format on
