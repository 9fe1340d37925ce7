/* The Edit menu. */
#include "core/base/str.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/pasted_rule.h"
#include "frontend/window/tab/edits.h"

static bool can_turn(const Shell *shell)
{
    return shell_has_selection(shell) || shell->tabs.current->editor.floating.floats;
}

static bool has_many_states(const Shell *shell)
{
    return shell_has_board(shell) && shell_frame(shell)->rule->states > 2;
}

static void name_undo(const Frame *frame, char *label, size_t size)
{
    if (frame->undo_label)
        str_append(label, size, " %s", frame->undo_label);
}

static void name_redo(const Frame *frame, char *label, size_t size)
{
    if (frame->redo_label)
        str_append(label, size, " %s", frame->redo_label);
}

static void float_text(Tabs *tabs, const char *text)
{
    if (tab_frame(tabs->current)->rule)
        floating_from_text(&tabs->current->editor, text, (Then){pasted_rule_offer, tabs});
}

static void paste(Shell *shell)
{
    shell->use_clipboard = float_text;
    shell->has_asked_clipboard = false;
}

static void select_all(Tab *tab)
{
    selection_select_all(&tab->editor);
}

static void turn(Shell *shell, int way)
{
    edits_turn(shell->tabs.current, (Turn)way);
}

static bool has_tool(const Shell *shell, int tool)
{
    return shell->tabs.current->editor.tool == (Tool)tool;
}

static void choose_tool(Shell *shell, int tool)
{
    shell->tabs.current->editor.tool = (Tool)tool;
}

static void cycle_brush(Shell *shell, int step)
{
    uint8_t *brush = &shell->tabs.current->editor.brush;
    int choices = shell_frame(shell)->rule->states - 1;
    *brush = (uint8_t)((*brush - 1 + choices + step) % choices + 1);
}

#define TOOL(which) WITH(choose_tool, which), .is_at = has_tool
#define TURN(way) WITH(turn, way), .is_enabled = can_turn

// clang-format off
const Command edit_commands[] = {
    {"edit.undo", MENU_EDIT, "Undo", "Ctrl+Z", .repeats = true, .on_tab = edits_undo,
     .relabel = name_undo},
    {"edit.redo", MENU_EDIT, "Redo", "Ctrl+Y Ctrl+Shift+Z", .repeats = true, .on_tab = edits_redo,
     .relabel = name_redo},
    {"edit.cut", MENU_EDIT, "Cut", "Ctrl+X", GROUP, .on_tab = edits_cut, .is_enabled = shell_has_selection},
    {"edit.copy", MENU_EDIT, "Copy", "Ctrl+C", .on_tab = edits_copy, .is_enabled = shell_has_selection},
    {"edit.paste", MENU_EDIT, "Paste", "Ctrl+V", .on_shell = paste, .is_enabled = shell_has_board},
    {"edit.delete", MENU_EDIT, "Delete", "Delete", .is_enabled = shell_has_selection},
    {"edit.select_all", MENU_EDIT, "Select All", "Ctrl+A", .on_tab = select_all},
    {.menu = MENU_EDIT, .submenu = MENU_SELECTION},
    {"edit.rotate_right", MENU_SELECTION, "Rotate Right", "Dot", TURN(TURN_RIGHT)},
    {"edit.rotate_left", MENU_SELECTION, "Rotate Left", "Comma", TURN(TURN_LEFT)},
    {"edit.flip_x", MENU_SELECTION, "Flip Left to Right", "X", TURN(TURN_FLIP_X)},
    {"edit.flip_y", MENU_SELECTION, "Flip Top to Bottom", "Y", TURN(TURN_FLIP_Y)},
    {"edit.crop", MENU_SELECTION, "Crop", "Shift+Delete", GROUP, .is_enabled = shell_has_selection},
    {"edit.fill", MENU_SELECTION, "Fill at Random", "Ctrl+F", .on_tab = edits_fill,
     .is_enabled = shell_has_selection},
    {"edit.fill_as_asked", MENU_SELECTION, "Fill with a Mixture…", .on_tab = edits_fill_as_asked,
     .is_enabled = shell_has_selection},
    {"edit.clear", MENU_EDIT, "Clear", "Ctrl+Delete", .tip = "Empty the board"},
    {"tool.draw", MENU_EDIT, "Draw", "D", "The left button draws and the right erases", GROUP,
     TOOL(TOOL_DRAW)},
    {"tool.select", MENU_EDIT, "Select", "S", "Mark cells to copy, move or turn",
     TOOL(TOOL_SELECT)},
    {"tool.move", MENU_EDIT, "Move", "M", "Drag the board around", TOOL(TOOL_MOVE)},
    {"tool.next_state", MENU_EDIT, "Next Species", "C", GROUP, .repeats = true, WITH(cycle_brush, 1),
     .is_enabled = has_many_states},
    {"tool.previous_state", MENU_EDIT, "Previous Species", "Shift+C", .repeats = true,
     WITH(cycle_brush, -1), .is_enabled = has_many_states},
    {0},
};
// clang-format on
