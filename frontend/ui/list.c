#include "frontend/ui/list.h"

#include "core/base/basics.h"
#include "frontend/ui/widgets.h"

#define PADDING 4.0F

void list_reveal(List *list, Rect rect, float row_height, int index)
{
    list->scroll = CLAMP(list->scroll, (float)(index + 1) * row_height - rect.h + 2 * PADDING,
                         (float)index * row_height);
}

ListEvent list_show(Ui *ui, Rect rect, List *list, Rows rows)
{
    ui_well(ui, rect, false);
    if (!rows.count)
        ui_text(ui, rect, FONT_BODY, ALIGN_CENTER, ui->theme->muted, rows.if_empty);
    Rect view = rect_inset(rect, PADDING, PADDING);
    int step = ui_take_key(ui, SDLK_DOWN, 0) - ui_take_key(ui, SDLK_UP, 0) +
               (int)(view.h / rows.height) *
                   (ui_take_key(ui, SDLK_PAGEDOWN, 0) - ui_take_key(ui, SDLK_PAGEUP, 0));
    ListEvent event = step && rows.count ? LIST_MOVED : LIST_UNTOUCHED;
    if (event) {
        list->selected = CLAMP(list->selected + step, 0, rows.count - 1);
        list_reveal(list, rect, rows.height, list->selected);
    }
    scroller(ui, "list", view, (float)rows.count * rows.height, &list->scroll);
    rect_cut_right(&view, (float)rows.count * rows.height > view.h ? 12 : 0);

    Painter whole = ui->painter;
    ui->painter = paint_within(&whole, view);
    for (int i = (int)(list->scroll / rows.height);
         i < rows.count && (float)i * rows.height < list->scroll + view.h; i++) {
        Rect row = {view.x, view.y + (float)i * rows.height - list->scroll, view.w, rows.height};
        bool is_hovered = ui_is_over(ui, view) && ui_is_over(ui, row) && !ui->held;
        if (is_hovered && ui_take(ui, INPUT_PRESS)) {
            event =
                list->selected == i && ui->input.clicks > 1 ? LIST_DOUBLE_CLICKED : LIST_CLICKED;
            list->selected = i;
        }
        if (is_hovered || list->selected == i)
            paint_round(&ui->painter, row, 4,
                        list->selected == i ? ui->theme->chosen : ui->theme->control);
        if (ui->painter.pixels)
            rows.draw(rows.context, i, row);
    }
    ui->painter = whole;
    return event;
}
