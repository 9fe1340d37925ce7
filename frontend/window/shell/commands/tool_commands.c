/* The tools, at the end of the Edit menu. */
#include "frontend/window/board/strokes.h"
#include "frontend/window/shell/commands/groups.h"

static bool has_tool(const Shell *shell, int tool)
{
    return shell->tabs.current->editor.tool == (Tool)tool;
}

static void choose_tool(Shell *shell, int tool)
{
    shell->tabs.current->editor.tool = (Tool)tool;
}

static bool has_many_states(const Shell *shell)
{
    return shell_has_board(shell) && shell_frame(shell)->rule->states > 2;
}

static void cycle_brush(Shell *shell, int step)
{
    uint8_t *brush = &shell->tabs.current->editor.brush;
    int choices = shell_frame(shell)->rule->states - 1;
    *brush = (uint8_t)((*brush - 1 + choices + step) % choices + 1);
}

static bool has_instrument(const Shell *shell, int instrument)
{
    return shell->tabs.current->editor.drawing.instrument == (Instrument)instrument;
}

static void choose_instrument(Shell *shell, int instrument)
{
    strokes_choose(&shell->tabs.current->editor, (Instrument)instrument);
}

static bool is_filling(const Shell *shell)
{
    return shell->tabs.current->editor.drawing.is_filled;
}

static void toggle_filling(Tab *tab)
{
    tab->editor.drawing.is_filled = !tab->editor.drawing.is_filled;
}

static void resize_brush(Shell *shell, int direction)
{
    int *size = &shell->tabs.current->editor.drawing.size;
    *size = CLAMP(*size + direction * (1 + *size / 6), 1, MAX_BRUSH_SIZE);
}

#define TOOL(which) WITH(choose_tool, which), .is_at = has_tool
#define INSTRUMENT(which) WITH(choose_instrument, which), .is_at = has_instrument

// clang-format off
const Command tool_commands[] = {
    {"tool.draw", MENU_EDIT, "Draw", "D", "The left button draws and the right erases", GROUP,
     TOOL(TOOL_DRAW)},
    {"tool.select", MENU_EDIT, "Select", "S", "Mark cells to copy, move or turn",
     TOOL(TOOL_SELECT)},
    {"tool.move", MENU_EDIT, "Move", "M", "Drag the board around", TOOL(TOOL_MOVE)},
    {.menu = MENU_EDIT, .submenu = MENU_DRAWING},
    {"draw.freehand", MENU_DRAWING, "Freehand", "Shift+D", INSTRUMENT(DRAW_FREEHAND)},
    {"draw.line", MENU_DRAWING, "Line", "Shift+L", INSTRUMENT(DRAW_LINE)},
    {"draw.rectangle", MENU_DRAWING, "Rectangle", "Shift+R", INSTRUMENT(DRAW_RECTANGLE)},
    {"draw.ellipse", MENU_DRAWING, "Ellipse", "Shift+E", "A circle, with Shift",
     INSTRUMENT(DRAW_ELLIPSE)},
    {"draw.bucket", MENU_DRAWING, "Bucket Fill", "G", INSTRUMENT(DRAW_BUCKET)},
    {"draw.picker", MENU_DRAWING, "Pick a State", "K", INSTRUMENT(DRAW_PICKER)},
    {"draw.filled", MENU_DRAWING, "Filled Shapes", GROUP, .on_tab = toggle_filling,
     .is_checked = is_filling},
    {"draw.larger", MENU_DRAWING, "Larger Brush", "Ctrl+]", .repeats = true, WITH(resize_brush, 1)},
    {"draw.smaller", MENU_DRAWING, "Smaller Brush", "Ctrl+[", .repeats = true, WITH(resize_brush, -1)},
    {"tool.next_state", MENU_DRAWING, "Next Species", "C", GROUP, .repeats = true, WITH(cycle_brush, 1),
     .is_enabled = has_many_states},
    {"tool.previous_state", MENU_DRAWING, "Previous Species", "Shift+C", .repeats = true,
     WITH(cycle_brush, -1), .is_enabled = has_many_states},
    {0},
};
// clang-format on
