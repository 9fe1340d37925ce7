/* The Edit menu. */
#include "core/base/str.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/loose_rule.h"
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
    if (frame->undo_action)
        str_append(label, size, " %s", frame->undo_action);
}

static void name_redo(const Frame *frame, char *label, size_t size)
{
    if (frame->redo_action)
        str_append(label, size, " %s", frame->redo_action);
}

static void float_text(Tabs *tabs, const char *text)
{
    if (tab_frame(tabs->current)->rule)
        floating_from_text(&tabs->current->editor, text, (Then){loose_rule_offer, tabs});
}

static void paste(Shell *shell)
{
    shell->use_clipboard = float_text;
    clipboard_ask(shell->services.clipboard);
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
    {"edit.undo", "Edit", "Undo", "Ctrl+Z", .repeats = true, .on_tab = edits_undo,
     .relabel = name_undo},
    {"edit.redo", "Edit", "Redo", "Ctrl+Y Ctrl+Shift+Z", .repeats = true, .on_tab = edits_redo,
     .relabel = name_redo},
    {"edit.cut", "Edit", "Cut", "Ctrl+X", GROUP, .on_tab = edits_cut, .is_enabled = shell_has_selection},
    {"edit.copy", "Edit", "Copy", "Ctrl+C", .on_tab = edits_copy, .is_enabled = shell_has_selection},
    {"edit.paste", "Edit", "Paste", "Ctrl+V", .on_shell = paste, .is_enabled = shell_has_board},
    {"edit.delete", "Edit", "Delete", "Delete", .is_enabled = shell_has_selection},
    {"edit.select_all", "Edit", "Select All", "Ctrl+A", .on_tab = select_all},
    {.menu = "Edit", .submenu = "Selection"},
    {"edit.rotate_right", "Selection", "Rotate Right", "Dot", TURN(TURN_RIGHT)},
    {"edit.rotate_left", "Selection", "Rotate Left", "Comma", TURN(TURN_LEFT)},
    {"edit.flip_x", "Selection", "Flip Left to Right", "X", TURN(TURN_FLIP_X)},
    {"edit.flip_y", "Selection", "Flip Top to Bottom", "Y", TURN(TURN_FLIP_Y)},
    {"edit.crop", "Selection", "Crop", "Shift+Delete", GROUP, .is_enabled = shell_has_selection},
    {"edit.fill", "Selection", "Fill at Random", "Ctrl+F", .on_tab = edits_fill,
     .is_enabled = shell_has_selection},
    {"edit.clear", "Edit", "Clear", "Ctrl+Delete", .tip = "Empty the board"},
    {"tool.draw", "Edit", "Draw", "D", "The left button draws and the right erases", GROUP,
     TOOL(TOOL_DRAW)},
    {"tool.select", "Edit", "Select", "S", "Mark a rectangle to copy, move or turn",
     TOOL(TOOL_SELECT)},
    {"tool.move", "Edit", "Move", "M", "Drag the board around", TOOL(TOOL_MOVE)},
    {"tool.next_state", "Edit", "Next Species", "C", GROUP, .repeats = true, WITH(cycle_brush, 1),
     .is_enabled = has_many_states},
    {"tool.previous_state", "Edit", "Previous Species", "Shift+C", .repeats = true,
     WITH(cycle_brush, -1), .is_enabled = has_many_states},
    {0},
};
// clang-format on
