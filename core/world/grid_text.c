/* Grids in words, and in Golly's notation. */
#include "core/world/grid.h"

#include "core/base/basics.h"
#include "core/base/number.h"
#include "core/base/str.h"

#include <inttypes.h>

static void append_side(GridText *out, const char *before, int64_t side, bool has_star,
                        int64_t shift)
{
    str_append(out->text, sizeof out->text, "%s%" PRId64 "%s", before, side, has_star ? "*" : "");
    if (shift)
        str_append(out->text, sizeof out->text, "%+" PRId64, shift);
}

GridText grid_suffix(Grid grid)
{
    static const char *const kinds[] = {":T", ":K", ":K", ":C", ":S"};
    GridText suffix = {""};
    if (grid_is_unbounded(grid))
        return suffix;
    append_side(&suffix, grid.wraps ? kinds[grid.twist] : ":P", grid.width, grid.twist == TWIST_X,
                grid.shift_x);
    if (grid.twist != TWIST_SPHERE)
        append_side(&suffix, ",", grid.height, grid.twist == TWIST_Y, grid.shift_y);
    return suffix;
}

static bool take(const char **text, const char *word)
{
    const char *rest = str_after_nocase(str_skip_space(*text), word);
    *text = rest ? rest : *text;
    return rest;
}

static bool scan_side(const char **text, int64_t *side, bool *has_star, int64_t *shift)
{
    if (!number_scan(text, side))
        return false;
    *has_star = take(text, "*");
    return (**text != '+' && **text != '-') || number_scan(text, shift);
}

static bool check_sides(Grid grid, int64_t least, Error *error)
{
    return (MIN(grid.width, grid.height) >= least && MAX(grid.width, grid.height) <= MAX_SIDE) ||
           fail(error, "a side of a grid has from 1 to %s cells", number_grouped(MAX_SIDE).text);
}

bool grid_check(Grid grid, Error *error)
{
    if (grid_has_seams(grid) && !grid_is_finite(grid))
        return fail(error, "a grid with a twist or a shift cannot have an endless side");
    if (grid.twist != TWIST_NONE && !grid.wraps)
        return fail(error, "a grid with dead edges cannot have a twist");
    if (grid.twist == TWIST_SPHERE && grid.width != grid.height)
        return fail(error, "a sphere must be as high as it is wide");
    if (grid.shift_x && grid.shift_y)
        return fail(error, "only one pair of edges can be shifted");
    if ((grid.shift_x || grid.shift_y) &&
        (!grid.wraps ||
         (grid.twist != TWIST_NONE && grid.twist != (grid.shift_x ? TWIST_X : TWIST_Y))))
        return fail(error, "only a torus, or the twisted edges of a Klein bottle, can be shifted");
    return check_sides(grid, 0, error);
}

bool grid_parse_suffix(const char *text, Grid *grid, Error *error)
{
    const char *rest = text;
    bool is_klein = take(&rest, "K"), stars[2] = {false, false};
    *grid = (Grid){.twist = is_klein           ? TWIST_Y
                            : take(&rest, "C") ? TWIST_BOTH
                            : take(&rest, "S") ? TWIST_SPHERE
                                               : TWIST_NONE};
    grid->wraps = grid->twist != TWIST_NONE || take(&rest, "T");
    bool is_read = (grid->wraps || take(&rest, "P")) &&
                   scan_side(&rest, &grid->width, &stars[0], &grid->shift_x);
    grid->height = grid->width;
    is_read = is_read && (!take(&rest, ",") || !*str_skip_space(rest) ||
                          scan_side(&rest, &grid->height, &stars[1], &grid->shift_y));
    if (!is_read || *str_skip_space(rest) || stars[0] + stars[1] > is_klein)
        return fail(error,
                    "\":%.40s\" is not a grid such as :P40,30, :T40,30, :T40+2,30, :K40*,30, "
                    ":C40,30 or :S40",
                    text);
    grid->twist = stars[0] ? TWIST_X : grid->twist;
    if (!grid_check(*grid, error))
        return false;
    *grid = grid_settle(*grid);
    return true;
}

bool grid_parse_size(const char *text, Grid *grid, Error *error)
{
    const char *rest = text;
    bool is_read = number_scan(&rest, &grid->width);
    grid->height = grid->width;
    if (take(&rest, "x") || take(&rest, "×") || take(&rest, "*"))
        is_read = is_read && number_scan(&rest, &grid->height);
    if (!is_read || *str_skip_space(rest))
        return fail(error, "\"%.40s\" is not a size such as 96x60", text);
    return check_sides(*grid, 1, error);
}

static NumberText side_text(int64_t side)
{
    return side ? number_plain(side) : (NumberText){"∞"};
}

GridText grid_describe(Grid grid)
{
    static const char *const kinds[] = {"edges wrap", "Klein bottle", "Klein bottle",
                                        "cross-surface", "sphere"};
    GridText words = {"unbounded"};
    if (!grid_is_unbounded(grid))
        str_format(words.text, sizeof words.text, "%s × %s, %s%s", side_text(grid.width).text,
                   side_text(grid.height).text, grid.wraps ? kinds[grid.twist] : "dead edges",
                   grid.shift_x || grid.shift_y ? " with a shift" : "");
    return words;
}
