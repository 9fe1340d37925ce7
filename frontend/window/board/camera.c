#include "frontend/window/board/camera.h"

#include "core/base/basics.h"

#include <math.h>

#define HEXAGON_PITCH 0.866L /* rows of regular hexagons are this much of their width apart */

enum { MAX_LEVEL = 56, FAR_OFF_SCREEN = 1 << 24, FIT_MARGIN = 8 };

Coordinate camera_zoom(const Camera *camera)
{
    return ldexpl(camera->cell_size, -camera->level);
}

Coordinate camera_row_zoom(const Camera *camera)
{
    return camera->is_hexagonal ? ldexpl(roundl(camera->cell_size * HEXAGON_PITCH), -camera->level)
                                : camera_zoom(camera);
}

Coordinate camera_slant(const Camera *camera, Coordinate y)
{
    return camera->is_hexagonal ? -y / 2 : 0;
}

static int middle(int from, int to)
{
    return (from + to) / 2;
}

static int to_pixel(Coordinate offset, Coordinate zoom)
{
    Coordinate pixels = floorl(offset * zoom);
    return (int)CLAMP(pixels, -FAR_OFF_SCREEN, FAR_OFF_SCREEN);
}

int camera_pixel_x(const Camera *camera, Coordinate x)
{
    return middle(camera->box.left, camera->box.right) +
           to_pixel(x - camera->x, camera_zoom(camera));
}

int camera_pixel_y(const Camera *camera, Coordinate y)
{
    return middle(camera->box.top, camera->box.bottom) +
           to_pixel(y - camera->y, camera_row_zoom(camera));
}

Box camera_box_of(const Camera *camera, Area area)
{
    Box box = {camera_pixel_x(camera, area.left + camera_slant(camera, area.bottom)),
               camera_pixel_y(camera, area.top),
               camera_pixel_x(camera, area.right + 1.0L + camera_slant(camera, area.top)),
               camera_pixel_y(camera, area.bottom + 1.0L)};
    box.right = MAX(box.right, box.left + 1);
    box.bottom = MAX(box.bottom, box.top + 1);
    return box;
}

static Coordinate on_plane(Coordinate place)
{
    return CLAMP(place, (Coordinate)-MAX_COORDINATE, (Coordinate)MAX_COORDINATE);
}

/* A cell starts in the pixel that its edge falls in, so a pixel goes by its far end. */
static int64_t to_cell(Coordinate centre, int offset, Coordinate zoom)
{
    return (int64_t)on_plane(ceill(centre + (offset + 1) / zoom) - 1);
}

static int64_t row_at(const Camera *camera, int pixel)
{
    return to_cell(camera->y, pixel - middle(camera->box.top, camera->box.bottom),
                   camera_row_zoom(camera));
}

static int64_t column_at(const Camera *camera, int pixel, int64_t row)
{
    return to_cell(camera->x - camera_slant(camera, row),
                   pixel - middle(camera->box.left, camera->box.right), camera_zoom(camera));
}

/* A hexagon's points reach into the next rows, so there the cell is the one with the nearest
 * middle. */
void camera_cell_at(const Camera *camera, int pixel_x, int pixel_y, int64_t *x, int64_t *y)
{
    int64_t row = *y = row_at(camera, pixel_y);
    *x = column_at(camera, pixel_x, row);
    double nearest = INFINITY;
    for (int dy = -1; camera->is_hexagonal && camera->cell_size > 1 && dy <= 1; dy++) {
        int64_t column = column_at(camera, pixel_x, row + dy);
        Box box = camera_box_of(camera, (Area){column, row + dy, column, row + dy});
        double distance = hypot(2.0 * pixel_x + 1 - box.left - box.right,
                                2.0 * pixel_y + 1 - box.top - box.bottom);
        if (distance < nearest) {
            nearest = distance;
            *x = column;
            *y = row + dy;
        }
    }
}

void camera_pan(Camera *camera, int dx, int dy)
{
    camera->x = on_plane(camera->x - dx / camera_zoom(camera));
    camera->y = on_plane(camera->y - dy / camera_row_zoom(camera));
}

/* Keeps the edges of cells clear of those of pixels, where rounding could go either way. */
static void settle(Camera *camera)
{
    Coordinate zoom = camera_zoom(camera), row_zoom = camera_row_zoom(camera);
    camera->x = (ceill(camera->x * zoom - 0.01L) - 0.5L) / zoom;
    camera->y = (ceill(camera->y * row_zoom - 0.01L) - 0.5L) / row_zoom;
}

static void zoom_once(Camera *camera, bool closer)
{
    int size = camera->cell_size;
    if (closer && camera->level > 0)
        camera->level--;
    else if (closer)
        camera->cell_size = MIN(size + MAX(size / 4, 1), MAX_CELL_SIZE);
    else if (size > 1)
        camera->cell_size = size - MAX(size / 5, 1);
    else
        camera->level = MIN(camera->level + 1, MAX_LEVEL);
}

void camera_zoom_at(Camera *camera, int steps, int x, int y)
{
    int dx = x - middle(camera->box.left, camera->box.right);
    int dy = y - middle(camera->box.top, camera->box.bottom);
    camera_pan(camera, -dx, -dy);
    for (int i = 0; i < MAX(steps, -steps); i++)
        zoom_once(camera, steps > 0);
    camera_pan(camera, dx, dy);
    settle(camera);
}

void camera_fit(Camera *camera, Area area, int largest)
{
    Coordinate height = area_height(area);
    Coordinate width = area_width(area) - camera_slant(camera, height - 1);
    int room_x = MAX(camera->box.right - camera->box.left - 2 * FIT_MARGIN, 1);
    int room_y = MAX(camera->box.bottom - camera->box.top - 2 * FIT_MARGIN, 1);
    Coordinate zoom = MIN(room_x / width, room_y / height);
    camera->cell_size = (int)CLAMP(zoom, 1, largest);
    camera->level = 0;
    while (camera->level < MAX_LEVEL && camera_zoom(camera) > zoom)
        camera->level++;
    camera->x = area.left + camera_slant(camera, area.bottom) + width / 2;
    camera->y = area.top + height / 2;
    settle(camera);
}

void camera_follow(Camera *camera, Area area)
{
    Camera fitted = *camera;
    camera_fit(&fitted, area, camera->cell_size);
    if (camera_zoom(&fitted) > camera_zoom(camera))
        fitted.level = camera->level;
    *camera = fitted;
    settle(camera);
}

/* The rows above and below may show the points of their hexagons. */
Viewport camera_viewport(const Camera *camera, Grid grid)
{
    Box box = camera->box;
    int64_t top = row_at(camera, box.top - 1) - camera->is_hexagonal;
    int64_t left = column_at(camera, box.left - 1, top);
    int pitch = (int)ldexpl(camera_row_zoom(camera), camera->level);
    int height = MAX(box.bottom - box.top, 0) / pitch + 3 + 2 * camera->is_hexagonal;
    int width = MAX(box.right - box.left, 0) / camera->cell_size + 3;
    return (Viewport){
        (left - grid_origin_x(grid)) >> camera->level, (top - grid_origin_y(grid)) >> camera->level,
        width - (int)camera_slant(camera, height + 1), height, .level = camera->level};
}
