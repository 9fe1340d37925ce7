/* Which cells are where on the screen. Everything here is in pixels, not points.
 *
 * With hexagons, each row lies half a cell to the left of the one above. That puts a cell's six
 * neighbours around it, and makes a rectangle of cells a parallelogram. Across the screen, a place
 * is its x plus the slant of its row. */
#pragma once

#include "core/world/raster.h"
#include "frontend/ui/paint.h"

/* Wide enough to tell cells apart anywhere on the plane. */
typedef long double Coordinate;

enum { MAX_CELL_SIZE = 160 };

typedef struct {
    Box box;         /* the canvas */
    Coordinate x, y; /* the place on the board that is at its centre */
    int cell_size;   /* in pixels; 1 when zoomed out further than that */
    int level;       /* and then a pixel is 2^level cells wide */
    bool is_hexagonal;
} Camera;

/* Pixels a cell, and pixels a row. */
Coordinate camera_zoom(const Camera *camera);
Coordinate camera_row_zoom(const Camera *camera);

Coordinate camera_slant(const Camera *camera, Coordinate y);

/* Where a place on the board is, held to a range that is safe to draw in. */
int camera_pixel_x(const Camera *camera, Coordinate x);
int camera_pixel_y(const Camera *camera, Coordinate y);

/* Around all of an area, and at least a pixel. */
Box camera_box_of(const Camera *camera, Area area);

/* The cell under a pixel. */
void camera_cell_at(const Camera *camera, int pixel_x, int pixel_y, int64_t *x, int64_t *y);

/* Moves the board on the screen. */
void camera_pan(Camera *camera, int dx, int dy);

/* In if `steps` is positive. What is under the pixel stays there. */
void camera_zoom_at(Camera *camera, int steps, int x, int y);

/* As close as shows all of the area, with cells of at most `largest` pixels. */
void camera_fit(Camera *camera, Area area, int largest);

/* Puts the area in the middle, and zooms out only if it would not fit. */
void camera_follow(Camera *camera, Area area);

/* What must be rastered to fill the canvas. */
Viewport camera_viewport(const Camera *camera, Grid grid);
