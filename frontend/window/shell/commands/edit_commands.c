/* The Edit menu. */
#include "core/base/str.h"
#include "frontend/window/board/floating.h"
#include "frontend/window/board/selection.h"
#include "frontend/window/shell/commands/groups.h"
#include "frontend/window/shell/pasted_rule.h"
#include "frontend/window/tab/edits.h"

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

static void shrink(Tab *tab)
{
    selection_shrink(&tab->editor);
}

static void change_phase(Shell *shell, int rounds)
{
    floating_advance(&shell->tabs.current->editor, rounds);
}

static bool has_mode(const Shell *shell, int mode)
{
    return shell->tabs.current->editor.floating.mode == (PasteMode)mode;
}

static void choose_mode(Shell *shell, int mode)
{
    shell->tabs.current->editor.floating.mode = (PasteMode)mode;
}

static void cycle_mode(Tab *tab)
{
    tab->editor.floating.mode = (tab->editor.floating.mode + 1) % PASTE_MODE_COUNT;
}

#define MODE(which) WITH(choose_mode, which), .is_at = has_mode
#define TURN(way) WITH(turn, way), .is_enabled = shell_has_cells_in_hand

static void paste_again(Tab *tab)
{
    floating_again(&tab->editor);
}

static bool has_pasted(const Shell *shell)
{
    return shell->tabs.current->editor.floating.preview && !shell_has_floating(shell);
}

// clang-format off
const Command edit_commands[] = {
    {"edit.undo", MENU_EDIT, "Undo", "Ctrl+Z", .repeats = true, .on_tab = edits_undo,
     .relabel = name_undo},
    {"edit.redo", MENU_EDIT, "Redo", "Ctrl+Y Ctrl+Shift+Z", .repeats = true, .on_tab = edits_redo,
     .relabel = name_redo},
    {"edit.cut", MENU_EDIT, "Cut", "Ctrl+X", GROUP, .on_tab = edits_cut, .is_enabled = shell_has_selection},
    {"edit.copy", MENU_EDIT, "Copy", "Ctrl+C", .on_tab = edits_copy, .is_enabled = shell_has_selection},
    {"edit.paste", MENU_EDIT, "Paste", "Ctrl+V", .on_shell = paste, .is_enabled = shell_has_board},
    {"edit.paste_again", MENU_EDIT, "Place Again", "Ctrl+Shift+V",
     "Float the last pattern once more, to try another phase or lane", .on_tab = paste_again,
     .is_enabled = has_pasted},
    {"edit.delete", MENU_EDIT, "Delete", "Delete", .is_enabled = shell_has_selection},
    {"edit.select_all", MENU_EDIT, "Select All", "Ctrl+A", .on_tab = select_all},
    {.menu = MENU_EDIT, .submenu = MENU_SELECTION},
    {"edit.rotate_right", MENU_SELECTION, "Rotate Right", "Dot", TURN(TURN_RIGHT)},
    {"edit.rotate_left", MENU_SELECTION, "Rotate Left", "Comma", TURN(TURN_LEFT)},
    {"edit.flip_x", MENU_SELECTION, "Flip Left to Right", "X", TURN(TURN_FLIP_X)},
    {"edit.flip_y", MENU_SELECTION, "Flip Top to Bottom", "Y", TURN(TURN_FLIP_Y)},
    {"edit.shrink", MENU_SELECTION, "Shrink to Fit", "Shift+S", GROUP, .on_tab = shrink,
     .is_enabled = shell_has_selection},
    {"edit.crop", MENU_SELECTION, "Crop", "Shift+Delete", .is_enabled = shell_has_selection},
    {"edit.fill", MENU_SELECTION, "Fill at Random", "Ctrl+F", .on_tab = edits_fill,
     .is_enabled = shell_has_selection},
    {"edit.fill_as_asked", MENU_SELECTION, "Fill with a Mixture…", .on_tab = edits_fill_as_asked,
     .is_enabled = shell_has_selection},
    {.menu = MENU_EDIT, .submenu = MENU_PASTING},
    {"paste.next_phase", MENU_PASTING, "Next Phase", "E", "Play the floating pattern by a round",
     .repeats = true, WITH(change_phase, 1), .is_enabled = shell_has_floating},
    {"paste.previous_phase", MENU_PASTING, "Previous Phase", "Q", .repeats = true,
     WITH(change_phase, -1), .is_enabled = shell_has_floating},
    {"paste.or", MENU_PASTING, "Or: Add to the Board", GROUP, MODE(PASTE_OR)},
    {"paste.copy", MENU_PASTING, "Copy: Replace the Rectangle", MODE(PASTE_COPY)},
    {"paste.xor", MENU_PASTING, "Xor: Remove the Overlap", MODE(PASTE_XOR)},
    {"paste.and", MENU_PASTING, "And: Keep the Overlap", MODE(PASTE_AND)},
    {"paste.next_mode", MENU_PASTING, "Next Paste Mode", "Shift+M", .on_tab = cycle_mode,
     .is_enabled = shell_has_floating},
    {"edit.clear", MENU_EDIT, "Clear", "Ctrl+Delete", .tip = "Empty the board"},
    {"edit.copy_for_forum", MENU_EDIT, "Copy for a Forum Post", "Ctrl+Shift+C", GROUP,
     .on_tab = edits_copy_for_forum},
    {"edit.copy_apgcode", MENU_EDIT, "Copy as apgcode",
     .tip = "The short code by which Catagolue, a census of Life, knows an object",
     .on_tab = edits_copy_apgcode},
    {0},
};
// clang-format on
