#include "frontend/ui/paint.h"

#include "core/base/basics.h"

#include <math.h>

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

Rect rect_cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->w -= width;
    return (Rect){rect->x - width, rect->y, width, rect->h};
}

Rect rect_cut_right(Rect *rect, float width)
{
    rect->w -= width;
    return (Rect){rect->x + rect->w, rect->y, width, rect->h};
}

Rect rect_cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->h -= height;
    return (Rect){rect->x, rect->y - height, rect->w, height};
}

Rect rect_cut_bottom(Rect *rect, float height)
{
    rect->h -= height;
    return (Rect){rect->x, rect->y + rect->h, rect->w, height};
}

Box box_intersect(Box a, Box b)
{
    return (Box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                 MIN(a.bottom, b.bottom)};
}

Box paint_box_of(const Painter *painter, Rect rect)
{
    float scale = painter->scale;
    return (Box){(int)lroundf(rect.x * scale), (int)lroundf(rect.y * scale),
                 (int)lroundf((rect.x + rect.w) * scale), (int)lroundf((rect.y + rect.h) * scale)};
}

Painter paint_within(const Painter *painter, Rect rect)
{
    Painter inner = *painter;
    inner.clip = box_intersect(painter->clip, paint_box_of(painter, rect));
    return inner;
}

static Box visible(const Painter *painter, Box box)
{
    return painter->pixels ? box_intersect(box, painter->clip) : (Box){0};
}

static uint32_t *row_at(const Painter *painter, int y)
{
    return painter->pixels + (ptrdiff_t)y * painter->stride;
}

static void blend_box(const Painter *painter, Box box, Color color, unsigned opacity)
{
    box = visible(painter, box);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = row_at(painter, y);
        for (int x = box.left; x < box.right; x++)
            row[x] = opacity == 255 ? color : color_mix(row[x], color, opacity);
    }
}

void paint_box(const Painter *painter, Box box, Color color)
{
    blend_box(painter, box, color, 255);
}

void paint_rect(const Painter *painter, Rect rect, Color color)
{
    paint_box(painter, paint_box_of(painter, rect), color);
}

/* A shape says how far a pixel's centre is inside its edge, and that gives the pixel's coverage. */
typedef float Depth(const void *shape, Point at);

static void blend_shape(const Painter *painter, Box box, Depth *depth, const void *shape,
                        Color color, unsigned opacity)
{
    box = visible(painter, box);
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = row_at(painter, y);
        for (int x = box.left; x < box.right; x++) {
            float cover = 0.5F + depth(shape, (Point){(float)x + 0.5F, (float)y + 0.5F});
            if (cover > 0)
                row[x] = color_mix(row[x], color, (unsigned)(MIN(cover, 1) * (float)opacity));
        }
    }
}

typedef struct {
    Box box;
    float radius, thickness; /* 0 is filled */
} Rounded;

static float rounded_depth(const void *shape, Point at)
{
    const Rounded *it = shape;
    float x = it->radius - MIN(at.x - (float)it->box.left, (float)it->box.right - at.x);
    float y = it->radius - MIN(at.y - (float)it->box.top, (float)it->box.bottom - at.y);
    float depth = it->radius - (x > 0 && y > 0 ? sqrtf(x * x + y * y) : MAX(x, y));
    return it->thickness > 0 ? MIN(depth, it->thickness - depth) : depth;
}

/* Only the rim needs a distance for each pixel. */
static void blend_rounded(const Painter *painter, Rounded shape, Color color, unsigned opacity)
{
    Box box = shape.box;
    int half = MIN(box.right - box.left, box.bottom - box.top) / 2;
    shape.radius = MIN(shape.radius, (float)half);
    int rim = MIN((int)ceilf(MAX(shape.radius, shape.thickness)), half);
    Box core = {box.left + rim, box.top + rim, box.right - rim, box.bottom - rim};
    const Box sides[] = {{box.left, box.top, box.right, core.top},
                         {box.left, core.bottom, box.right, box.bottom},
                         {box.left, core.top, core.left, core.bottom},
                         {core.right, core.top, box.right, core.bottom}};
    for (int i = 0; half >= 0 && i < LENGTH(sides); i++)
        blend_shape(painter, sides[i], rounded_depth, &shape, color, opacity);
    if (shape.thickness == 0)
        blend_box(painter, core, color, opacity);
}

void paint_veil(const Painter *painter, Rect rect, float radius, Color color, unsigned opacity)
{
    blend_rounded(painter, (Rounded){paint_box_of(painter, rect), radius * painter->scale, 0},
                  color, opacity);
}

void paint_round(const Painter *painter, Rect rect, float radius, Color color)
{
    paint_veil(painter, rect, radius, color, 255);
}

void paint_outline(const Painter *painter, Rect rect, float radius, float thickness, Color color)
{
    float scale = painter->scale;
    blend_rounded(painter,
                  (Rounded){paint_box_of(painter, rect), radius * scale, thickness * scale}, color,
                  255);
}

typedef struct {
    Point points[3];
    int count;
    float margin;
} Outline;

static Box scale_outline(const Painter *painter, Outline *outline)
{
    Box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    outline->margin *= painter->scale;
    int reach = (int)outline->margin + 2;
    for (Point *point = outline->points; point < outline->points + outline->count; point++) {
        *point = (Point){point->x * painter->scale, point->y * painter->scale};
        box = (Box){MIN(box.left, (int)point->x - reach), MIN(box.top, (int)point->y - reach),
                    MAX(box.right, (int)point->x + reach), MAX(box.bottom, (int)point->y + reach)};
    }
    return box;
}

static float line_depth(const void *shape, Point at)
{
    const Outline *line = shape;
    Point from = line->points[0], way = {line->points[1].x - from.x, line->points[1].y - from.y};
    float along = ((at.x - from.x) * way.x + (at.y - from.y) * way.y) /
                  (way.x * way.x + way.y * way.y + 1e-6F);
    along = CLAMP(along, 0, 1);
    float x = at.x - from.x - along * way.x, y = at.y - from.y - along * way.y;
    return line->margin - sqrtf(x * x + y * y);
}

void paint_line(const Painter *painter, Point from, Point to, float thickness, Color color)
{
    Outline line = {{from, to}, 2, thickness / 2};
    blend_shape(painter, scale_outline(painter, &line), line_depth, &line, color, 255);
}

static float triangle_depth(const void *shape, Point at)
{
    const Point *corners = ((const Outline *)shape)->points;
    float depth = INFINITY;
    for (int i = 0; i < 3; i++) {
        Point a = corners[i], way = {corners[(i + 1) % 3].x - a.x, corners[(i + 1) % 3].y - a.y};
        depth = fminf(depth, (way.x * (at.y - a.y) - way.y * (at.x - a.x)) / hypotf(way.x, way.y));
    }
    return depth;
}

void paint_triangle(const Painter *painter, const Point corners[3], Color color)
{
    Outline triangle = {{corners[0], corners[1], corners[2]}, 3, 0};
    blend_shape(painter, scale_outline(painter, &triangle), triangle_depth, &triangle, color, 255);
}

void paint_mask(const Painter *painter, Box box, const uint32_t *mask, int stride, Color color)
{
    Box part = visible(painter, box);
    for (int y = part.top; y < part.bottom; y++) {
        uint32_t *row = row_at(painter, y);
        for (int x = part.left; x < part.right; x++)
            row[x] = color_mix(row[x], color, mask[(y - box.top) * stride + x - box.left] >> 24);
    }
}
