/* Smooth shapes on a buffer of pixels. Positions are in points, of which a pixel is 1 / scale. */
#pragma once

#include "core/base/color.h"

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, w, h;
} Rect;

/* In pixels. The right and bottom are outside. */
typedef struct {
    int left, top, right, bottom;
} Box;

typedef struct {
    uint32_t *pixels; /* NULL draws nothing */
    int stride;
    float scale;
    Box clip;
} Painter;

bool rect_contains(Rect rect, Point point);
Rect rect_inset(Rect rect, float x, float y);

/* Each takes a strip off one side of *rect and returns it. */
Rect rect_cut_left(Rect *rect, float width);
Rect rect_cut_right(Rect *rect, float width);
Rect rect_cut_top(Rect *rect, float height);
Rect rect_cut_bottom(Rect *rect, float height);

Box box_intersect(Box a, Box b);
Box paint_box_of(const Painter *painter, Rect rect);

/* A painter that draws only inside a rectangle. */
Painter paint_within(const Painter *painter, Rect rect);

void paint_box(const Painter *painter, Box box, Color color);
void paint_rect(const Painter *painter, Rect rect, Color color);
void paint_veil(const Painter *painter, Rect rect, float radius, Color color, unsigned opacity);
void paint_round(const Painter *painter, Rect rect, float radius, Color color);
void paint_outline(const Painter *painter, Rect rect, float radius, float thickness, Color color);
void paint_line(const Painter *painter, Point from, Point to, float thickness, Color color);

/* The corners go clockwise. */
void paint_triangle(const Painter *painter, const Point corners[3], Color color);

/* Blends a colour in through the alpha of ARGB pixels that would fill `box`. */
void paint_mask(const Painter *painter, Box box, const uint32_t *mask, int stride, Color color);
