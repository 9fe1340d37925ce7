#include "grid.h"

#include "basics.h"
#include "number.h"
#include "str.h"

#include <inttypes.h>
#include <string.h>

bool area_is_empty(Area area)
{
    return area.right < area.left || area.bottom < area.top;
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

bool grid_is_unbounded(Grid grid)
{
    return !grid.width && !grid.height;
}

bool grid_is_finite(Grid grid)
{
    return grid.width && grid.height;
}

bool grid_equal(Grid a, Grid b)
{
    return a.width == b.width && a.height == b.height &&
           (a.wraps == b.wraps || grid_is_unbounded(a));
}

Area grid_area(Grid grid)
{
    int64_t x = grid_origin_x(grid), y = grid_origin_y(grid);
    return (Area){grid.width ? x : x - MAX_COORDINATE, grid.height ? y : y - MAX_COORDINATE,
                  x - 1 + (grid.width ? grid.width : MAX_COORDINATE),
                  y - 1 + (grid.height ? grid.height : MAX_COORDINATE)};
}

GridText grid_suffix(Grid grid)
{
    GridText suffix = {""};
    if (!grid_is_unbounded(grid))
        str_format(suffix.text, sizeof suffix.text, ":%c%" PRId64 ",%" PRId64,
                   grid.wraps ? 'T' : 'P', grid.width, grid.height);
    return suffix;
}

/* Reads "W", or "W" and "H" with one of the separators between, up to the end of the text. */
static bool scan_sides(const char *text, const char *const separators[], Grid *grid)
{
    if (!number_scan(&text, &grid->width))
        return false;
    grid->height = grid->width;
    text = str_skip_space(text);
    for (; *separators; separators++) {
        const char *rest = str_after(text, *separators);
        if (rest)
            return number_scan(&rest, &grid->height) && !*str_skip_space(rest);
    }
    return !*text;
}

static bool check_sides(Grid grid, int64_t least, Error *error)
{
    return (MIN(grid.width, grid.height) >= least && MAX(grid.width, grid.height) <= MAX_SIDE) ||
           fail(error, "a side of a grid has from 1 to %s cells", number_grouped(MAX_SIDE).text);
}

bool grid_parse_suffix(const char *text, Grid *grid, Error *error)
{
    text = str_skip_space(text);
    char kind = str_lower(*text);
    *grid = (Grid){.wraps = kind == 't'};
    if ((kind != 't' && kind != 'p') || !scan_sides(text + 1, (const char *[]){",", NULL}, grid))
        return fail(error,
                    "the grid \":%.40s\" is not supported; \":Pw,h\" has dead edges and \":Tw,h\" "
                    "wraps",
                    text);
    return check_sides(*grid, 0, error);
}

bool grid_parse_size(const char *text, Grid *grid, Error *error)
{
    if (!scan_sides(text, (const char *[]){"x", "×", "*", NULL}, grid))
        return fail(error, "\"%.40s\" is not a size such as 96x60", text);
    return check_sides(*grid, 1, error);
}

static NumberText side_text(int64_t side)
{
    return side ? number_plain(side) : (NumberText){"∞"};
}

GridText grid_describe(Grid grid)
{
    GridText words = {"unbounded"};
    if (!grid_is_unbounded(grid))
        str_format(words.text, sizeof words.text, "%s × %s, %s", side_text(grid.width).text,
                   side_text(grid.height).text, grid.wraps ? "edges wrap" : "dead edges");
    return words;
}
