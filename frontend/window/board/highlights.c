#include "frontend/window/board/highlights.h"

#include "frontend/window/board/board_view.h"

/* A spaceship is not followed further, so that its place cannot overflow. */
#define LONGEST_FLIGHT (INT64_C(1) << 40)

/* Empty for an object that is not to be marked. */
static Area place_of(const Canvas *canvas, const Findings *findings, size_t index,
                     const char *apgcode)
{
    const Identity *identity = findings->identity;
    const Object *object = &identity->census.objects.items[index];
    const Frame *frame = canvas_frame(canvas);
    int64_t since =
        MAX(frame->generation, identity->kind == IS_SETTLING ? identity->generation : 0) -
        identity->census.objects.generation;
    if (identity->census.codes[index] != apgcode || frame->version != findings->version ||
        (object_moves(object) && since > LONGEST_FLIGHT))
        return AREA_EMPTY;
    Area area = object_area(object, since);
    int64_t x = area.left, y = area.top;
    grid_wrap(frame->grid, &x, &y);
    return area_move(area, x - area.left, y - area.top);
}

/* A mark has a cell to spare on each side, or as many as make it large enough to see. */
void highlights_draw(const Canvas *canvas, Rect rect, const Findings *findings, const char *apgcode)
{
    Painter painter = paint_within(&canvas->ui->painter, rect);
    int64_t spare = (int64_t)MAX(5 * painter.scale / camera_zoom(&canvas->camera), 1);
    Color accent = canvas->ui->theme->accent;
    for (size_t i = 0; painter.pixels && i < findings->identity->census.objects.count; i++) {
        Area it = place_of(canvas, findings, i, apgcode);
        if (!area_is_empty(it))
            board_view_tint(
                &painter, &canvas->camera,
                (Area){it.left - spare, it.top - spare, it.right + spare, it.bottom + spare},
                accent, 48, accent);
    }
}

void highlights_reveal(Canvas *canvas, const Findings *findings, const char *apgcode)
{
    Area all = AREA_EMPTY;
    for (size_t i = 0; i < findings->identity->census.objects.count; i++)
        all = area_union(all, place_of(canvas, findings, i, apgcode));
    if (area_is_empty(all))
        return;
    Box box = camera_box_of(&canvas->camera, all), view = canvas->camera.box;
    if (box.left >= view.left && box.top >= view.top && box.right <= view.right &&
        box.bottom <= view.bottom)
        return;
    canvas_make_room(canvas, (int64_t)area_width(all), (int64_t)area_height(all));
    canvas_centre_on(canvas, all.left + (int64_t)(area_width(all) / 2),
                     all.top + (int64_t)(area_height(all) / 2));
}
