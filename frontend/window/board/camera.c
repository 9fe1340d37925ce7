#include "frontend/window/board/camera.h"

#include "core/base/basics.h"

#include <math.h>

enum { MAX_CELL_SIZE = 160, MAX_LEVEL = 56, FAR_OFF_SCREEN = 1 << 24, FIT_MARGIN = 8 };

Coordinate camera_zoom(const Camera *camera)
{
    return ldexpl(camera->cell_size, -camera->level);
}

static int middle(int from, int to)
{
    return (from + to) / 2;
}

static int to_pixel(const Camera *camera, Coordinate offset)
{
    Coordinate pixels = floorl(offset * camera_zoom(camera));
    return (int)CLAMP(pixels, -FAR_OFF_SCREEN, FAR_OFF_SCREEN);
}

int camera_pixel_x(const Camera *camera, Coordinate x)
{
    return middle(camera->box.left, camera->box.right) + to_pixel(camera, x - camera->x);
}

int camera_pixel_y(const Camera *camera, Coordinate y)
{
    return middle(camera->box.top, camera->box.bottom) + to_pixel(camera, y - camera->y);
}

Box camera_box_of(const Camera *camera, Area area)
{
    Box box = {camera_pixel_x(camera, area.left), camera_pixel_y(camera, area.top),
               camera_pixel_x(camera, area.right + 1.0L),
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
static int64_t to_cell(const Camera *camera, Coordinate centre, int offset)
{
    return (int64_t)on_plane(ceill(centre + (offset + 1) / camera_zoom(camera)) - 1);
}

int64_t camera_cell_x(const Camera *camera, int x)
{
    return to_cell(camera, camera->x, x - middle(camera->box.left, camera->box.right));
}

int64_t camera_cell_y(const Camera *camera, int y)
{
    return to_cell(camera, camera->y, y - middle(camera->box.top, camera->box.bottom));
}

void camera_pan(Camera *camera, int dx, int dy)
{
    camera->x = on_plane(camera->x - dx / camera_zoom(camera));
    camera->y = on_plane(camera->y - dy / camera_zoom(camera));
}

/* Keeps the edges of cells clear of those of pixels, where rounding could go either way. */
static void settle(Camera *camera)
{
    Coordinate zoom = camera_zoom(camera);
    camera->x = (ceill(camera->x * zoom - 0.01L) - 0.5L) / zoom;
    camera->y = (ceill(camera->y * zoom - 0.01L) - 0.5L) / zoom;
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
    Coordinate width = area_width(area), height = area_height(area);
    int room_x = MAX(camera->box.right - camera->box.left - 2 * FIT_MARGIN, 1);
    int room_y = MAX(camera->box.bottom - camera->box.top - 2 * FIT_MARGIN, 1);
    Coordinate zoom = MIN(room_x / width, room_y / height);
    camera->cell_size = (int)CLAMP(zoom, 1, largest);
    camera->level = 0;
    while (camera->level < MAX_LEVEL && camera_zoom(camera) > zoom)
        camera->level++;
    camera->x = area.left + width / 2;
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

Viewport camera_viewport(const Camera *camera, Grid grid)
{
    Box box = camera->box;
    int64_t left = (camera_cell_x(camera, box.left - 1) - grid_origin_x(grid)) >> camera->level;
    int64_t top = (camera_cell_y(camera, box.top - 1) - grid_origin_y(grid)) >> camera->level;
    return (Viewport){left, top, MAX(box.right - box.left, 0) / camera->cell_size + 3,
                      MAX(box.bottom - box.top, 0) / camera->cell_size + 3, .level = camera->level};
}
