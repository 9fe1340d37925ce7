#include "core/world/area.h"

#include "core/base/basics.h"

bool area_is_empty(Area area)
{
    return area.right < area.left || area.bottom < area.top;
}

bool area_equal(Area a, Area b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

bool area_contains(Area area, int64_t x, int64_t y)
{
    return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

Area area_intersect(Area a, Area b)
{
    return (Area){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                  MIN(a.bottom, b.bottom)};
}

Area area_union(Area a, Area b)
{
    return (Area){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                  MAX(a.bottom, b.bottom)};
}

Area area_move(Area area, int64_t dx, int64_t dy)
{
    return (Area){area.left + dx, area.top + dy, area.right + dx, area.bottom + dy};
}

uint64_t area_width(Area area)
{
    return area_is_empty(area) ? 0 : (uint64_t)area.right - (uint64_t)area.left + 1;
}

uint64_t area_height(Area area)
{
    return area_is_empty(area) ? 0 : (uint64_t)area.bottom - (uint64_t)area.top + 1;
}
