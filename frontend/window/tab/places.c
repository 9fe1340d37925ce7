#include "frontend/window/tab/places.h"

#include "core/base/str.h"
#include "frontend/ui/prompt.h"

#include <inttypes.h>
#include <string.h>

/* A coordinate may be written as the status bar does: "x −1,200". */
static bool parse_coordinate(char *text, char axis, int64_t *value)
{
    const char *at = str_trim(text);
    at += str_lower(*at) == axis;
    at += strspn(at, " =");
    const char *digits = str_after_nocase(at, "−");
    digits = digits ? digits : str_after_nocase(at, "-");
    if (!number_parse(digits ? digits : at, value) || *value < 0)
        return false;
    *value = digits ? -*value : *value;
    return true;
}

/* Commas and spaces may also group digits, so they are tried as the separator in this order. */
static bool parse_place(const char *text, int64_t *x, int64_t *y)
{
    static const char *const separators[] = {";", ", ", " ", ","};
    for (int i = 0; i < LENGTH(separators); i++) {
        char copy[128];
        text += *text == '(';
        str_format(copy, sizeof copy, "%.*s", (int)strcspn(text, ")"), text);
        char *middle = strstr(copy, separators[i]);
        if (!middle)
            continue;
        *middle = '\0';
        return parse_coordinate(copy, 'x', x) && parse_coordinate(middle + 1, 'y', y);
    }
    return false;
}

static bool take_place(void *client, const char *text, Error *problem)
{
    Tab *tab = client;
    Area grid = grid_area(tab_frame(tab)->grid);
    int64_t x, y;
    if (!parse_place(text, &x, &y))
        return fail(problem, "Type two whole numbers, such as 120, -45");
    if (!area_contains(grid, x, y))
        return fail(problem,
                    "That is off the grid, where x goes from %" PRId64 " to %" PRId64
                    " and y from %" PRId64 " to %" PRId64,
                    grid.left, grid.right, grid.top, grid.bottom);
    canvas_centre_on(&tab->canvas, x, y);
    tab->editor.selection = (Area){x, y, x, y};
    return true;
}

void places_go_to(Tab *tab)
{
    static const Prompt prompt = {"Go to a cell",
                                  "x grows to the right, and y downwards. The status bar shows "
                                  "those of the cell under the pointer.",
                                  "x, y", "Go", take_place};
    prompt_open(&tab->services->dialogs, &prompt, tab, "0, 0", "");
}
