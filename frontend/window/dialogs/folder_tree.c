#include "frontend/window/dialogs/folder_tree.h"

#include "core/base/number.h"
#include "frontend/ui/widgets.h"

#define ROW 28.0F
#define INDENT 12.0F

typedef struct {
    const Ui *ui;
    const PatternLibrary *library;
    int chosen;
} Tree;

static bool is_open(const Tree *tree, int folder)
{
    return folder == ANY ||
           (tree->chosen >= folder && tree->chosen < tree->library->folders[folder].end);
}

static int next_in_sight(const Tree *tree, int folder)
{
    return is_open(tree, folder) ? folder + 1 : tree->library->folders[folder].end;
}

static int folder_in_row(const Tree *tree, int row)
{
    int folder = ANY;
    while (row-- > 0)
        folder = next_in_sight(tree, folder);
    return folder;
}

static int rows_before(const Tree *tree, int folder)
{
    int rows = 0;
    for (int at = ANY; at < folder; at = next_in_sight(tree, at))
        rows++;
    return rows;
}

static void draw_row(void *context, int row, Rect rect)
{
    const Tree *tree = context;
    const Ui *ui = tree->ui;
    int index = folder_in_row(tree, row);
    const LibraryFolder *folder = index == ANY ? NULL : &tree->library->folders[index];
    rect_cut_left(&rect, folder ? INDENT * (float)folder->depth : 0);
    Rect arrow = rect_cut_left(&rect, 20);
    if (folder && folder->end > index + 1)
        icon_draw(&ui->painter, is_open(tree, index) ? ICON_DOWN : ICON_ONWARD,
                  (Point){arrow.x + 10, arrow.y + ROW / 2}, ui->theme->muted);
    NumberText count = number_grouped(folder ? folder->pattern_count : tree->library->count);
    rect_cut_right(&rect, 6);
    ui_text(ui, rect_cut_right(&rect, ui_text_width(ui, FONT_SMALL, count.text) + 4), FONT_SMALL,
            ALIGN_RIGHT, ui->theme->muted, count.text);
    ui_text(ui, rect, FONT_BODY, ALIGN_LEFT, ui->theme->text, folder ? folder->name : "All");
}

/* The arrow keys are the patterns', unless the tree has the focus. */
bool folder_tree_show(Ui *ui, Rect rect, const PatternLibrary *library, List *list, int *chosen)
{
    Tree tree = {ui, library, *chosen};
    bool has_focus = ui_focusable(ui, false), was_blocked = ui->is_blocked;
    list->selected = rows_before(&tree, *chosen);
    ui->is_blocked |= !has_focus && ui->input.kind == INPUT_KEY;
    Rows rows = {rows_before(&tree, (int)library->folder_count), ROW, "", draw_row, &tree};
    if (list_show(ui, rect, list, rows) != LIST_UNTOUCHED)
        *chosen = folder_in_row(&tree, list->selected);
    ui->is_blocked = was_blocked;
    if (has_focus)
        paint_outline(&ui->painter, rect, 6, 1, ui->theme->accent);
    return *chosen != tree.chosen;
}
