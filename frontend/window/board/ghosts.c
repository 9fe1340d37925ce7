#include "frontend/window/board/ghosts.h"

#include "core/game/figure.h"
#include "frontend/window/board/board_view.h"
#include "frontend/window/board/hexagon.h"

/* It stamps squares of 2^level cells. */
typedef struct {
    const Painter *painter;
    const Camera *camera;
    int level, gap;
    bool has_hexagons;
    Hexagon hexagon;
    Color color;
} Stamp;

static void stamp_begin(Stamp *stamp, const Canvas *canvas, int level)
{
    stamp->painter = &canvas->ui->painter;
    stamp->camera = &canvas->camera;
    stamp->level = level;
    stamp->gap = board_view_line_width(stamp->painter, stamp->camera);
    stamp->has_hexagons = !level && hexagon_make(&stamp->hexagon, stamp->camera, stamp->gap);
}

static void stamp_at(const Stamp *stamp, int64_t x, int64_t y, int64_t squares)
{
    int64_t side = INT64_C(1) << stamp->level;
    Box box = camera_box_of(stamp->camera, (Area){x, y, x + squares * side - 1, y + side - 1});
    if (stamp->has_hexagons)
        hexagon_draw(&stamp->hexagon, stamp->painter, box.left, box.top, stamp->color);
    else
        paint_box(stamp->painter,
                  (Box){box.left + stamp->gap, box.top + stamp->gap, box.right, box.bottom},
                  stamp->color);
}

/* Cells that can be told apart are stamped one by one, as far as they are in view. */
static bool stamp_run(void *context, int64_t x, int64_t y, int64_t length)
{
    const Stamp *stamp = context;
    int64_t side = INT64_C(1) << stamp->level;
    if (!stamp->gap && !stamp->has_hexagons) {
        stamp_at(stamp, x * side, y * side, length);
        return true;
    }
    Box clip = stamp->painter->clip;
    Area seen;
    camera_cell_at(stamp->camera, clip.left, clip.top, &seen.left, &seen.top);
    camera_cell_at(stamp->camera, clip.right, clip.bottom, &seen.right, &seen.bottom);
    Area run = area_intersect(seen, (Area){x, y, x + length - 1, y});
    for (int64_t cell = run.left; !area_is_empty(run) && cell <= run.right; cell++)
        stamp_at(stamp, cell, y, 1);
    return true;
}

/* Zoomed out, it is a smaller figure of larger squares. */
void ghosts_draw_figure(const Canvas *canvas, Segment segment)
{
    if (!canvas->ui->painter.pixels)
        return;
    Stamp stamp;
    int level = canvas->camera.level;
    stamp_begin(&stamp, canvas, level);
    Color color = segment.state ? canvas->palette.states[segment.state] : canvas->ui->theme->danger;
    stamp.color = color_mix(canvas->palette.board, color, 190);
    segment.from_x >>= level;
    segment.from_y >>= level;
    segment.to_x >>= level;
    segment.to_y >>= level;
    segment.size >>= level;
    figure_trace(segment, canvas_frame(canvas)->rule->traits.lattice, stamp_run, &stamp);
}

/* Among several states, enough of each one's colour is left to tell it by. */
static Color clip_color(const Canvas *canvas, uint8_t state)
{
    return color_mix(canvas->palette.states[state], canvas->palette.floating,
                     canvas_frame(canvas)->rule->states > 2 ? 110 : 255);
}

void ghosts_draw_clip(const Canvas *canvas, const Preview *preview, Area area, Area lifted)
{
    if (!canvas->ui->painter.pixels)
        return;
    const Frame *frame = canvas_frame(canvas);
    Viewport view = preview->view;
    Stamp stamp;
    stamp_begin(&stamp, canvas, view.level);
    int64_t side = INT64_C(1) << view.level;
    int64_t left = area.left + (grid_origin_x((Grid){0}) + view.column * side - preview->area.left);
    int64_t top = area.top + (grid_origin_y((Grid){0}) + view.row * side - preview->area.top);
    bool is_exact = !view.level && !frame->viewport.level;
    for (int i = 0; i < view.width * view.height; i++) {
        if (!preview->samples[i].state)
            continue;
        int64_t x = left + i % view.width * side, y = top + i / view.width * side;
        bool meets = is_exact && !area_contains(lifted, x, y) &&
                     traits_is_alive(&frame->rule->traits, frame_sample_at(frame, x, y).state);
        stamp.color =
            meets ? canvas->palette.overlap : clip_color(canvas, preview->samples[i].state);
        stamp_at(&stamp, x, y, 1);
    }
}
