#include "core/pattern/icons.h"

#include "core/base/number.h"
#include "core/base/str.h"
#include "core/text/decode/lines.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST_SIDE = 31, MAX_COLORS = 256, MAX_ICONS = MAX_STATES - 1 };

typedef struct {
    const char *line;
    int number;
    Error *error;
} Lines;

/* Goes to the next line that is neither empty nor a comment. False at the end of the section. */
static bool next_line(Lines *lines)
{
    do {
        lines->line = line_skip_blanks(line_after(lines->line));
        lines->number++;
    } while (*lines->line && (!line_length(lines->line) || strchr("#/", *lines->line)));
    return *lines->line && *lines->line != '@';
}

/* What is between the quotes of the next line, which must be at least so long; or NULL. */
static const char *next_string(Lines *lines, size_t least)
{
    if (!next_line(lines) || *lines->line != '"') {
        error_set(lines->error, "a line in quotes is missing");
        return NULL;
    }
    if (strcspn(lines->line + 1, "\"\r\n") >= least)
        return lines->line + 1;
    error_set(lines->error, "this line needs %zu characters between its quotes", least);
    return NULL;
}

static bool begin_strip(IconStrip *strip, int side, int count, Error *error)
{
    free(strip->pixels);
    *strip = (IconStrip){side, count, true,
                         calloc((size_t)side * (size_t)(side * count), sizeof(Color))};
    return strip->pixels || fail_memory(error);
}

/* An XPM's colours, and the one or two characters that stand for each. */
typedef struct {
    int count;
    size_t width;
    char codes[MAX_COLORS][2];
    Color colors[MAX_COLORS];
} Legend;

/* "A c #RRGGBB", or with four digits for each part. */
static bool read_color(Lines *lines, Legend *legend, int index)
{
    const char *text = next_string(lines, legend->width);
    if (!text)
        return false;
    memcpy(legend->codes[index], text, legend->width);
    text += legend->width;
    text += strcspn(text, "#\"\r\n");
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits != 6 && digits != 12)
        return fail(lines->error, "a colour must be written like #FF8000");
    for (size_t part = 0; part < 3; part++) {
        const char *at = text + 1 + part * digits / 3;
        legend->colors[index] =
            legend->colors[index] << 8 | (Color)strtoul((char[]){at[0], at[1], 0}, NULL, 16);
    }
    return true;
}

static bool read_row(Lines *lines, const Legend *legend, IconStrip *strip, int y)
{
    const char *code = next_string(lines, (size_t)strip->side * legend->width);
    for (int x = 0; code && x < strip->side; x++, code += legend->width) {
        int i = 0;
        while (i < legend->count && memcmp(legend->codes[i], code, legend->width) != 0)
            i++;
        if (i == legend->count)
            return fail(lines->error, "pixel %d has none of the colours", x + 1);
        Color color = strip->pixels[y * strip->side + x] = legend->colors[i];
        strip->is_grey &= color == (color & 0xFF) * 0x010101;
    }
    return code;
}

/* A picture of any other size is passed over, as Golly does. */
static bool read_xpm(Lines *lines, Icons *icons)
{
    const char *text = next_string(lines, 1);
    int64_t side, height, colors, width;
    if (!text)
        return false;
    if (!number_scan(&text, &side) || !number_scan(&text, &height) ||
        !number_scan(&text, &colors) || !number_scan(&text, &width) || side < 1 || height < side ||
        height % side || colors < 1 || colors > MAX_COLORS || width < 1 || width > 2)
        return fail(lines->error,
                    "an XPM starts with its width, a multiple of that for its height, "
                    "up to 256 colours, and 1 or 2 characters a pixel");
    if (side != 7 && side != 15 && side != LARGEST_SIDE)
        return true;
    Legend legend = {(int)colors, .width = (size_t)width};
    for (int i = 0; i < legend.count; i++)
        if (!read_color(lines, &legend, i))
            return false;
    IconStrip *strip = &icons->strips[bit_length((uint64_t)side) - 3];
    bool is_read = begin_strip(strip, (int)side, (int)MIN(height / side, MAX_ICONS), lines->error);
    for (int y = 0; is_read && y < strip->side * strip->count; y++)
        is_read = read_row(lines, &legend, strip, y);
    return is_read;
}

/* A shape that goes by a name says how far a point is inside it. x and y go from -1 to 1. */
static double circle(double x, double y, int icon)
{
    (void)icon;
    return 0.92 - hypot(x, y);
}

static double diamond(double x, double y, int icon)
{
    (void)icon;
    return (1 - fabs(x) - fabs(y)) / sqrt(2);
}

/* Sheared, so that it touches the six cells that are neighbours on a hexagonal lattice. */
static double hexagon(double x, double y, int icon)
{
    (void)icon;
    return (1 - fabs(x - y)) / sqrt(2);
}

/* The half below the diagonal, the half above it, and both. */
static double triangle(double x, double y, int icon)
{
    return (icon == 0 ? y - x : icon == 1 ? x - y : fabs(x - y)) / sqrt(2) - 0.03;
}

static bool make_shapes(const char *line, Icons *icons, Error *error)
{
    static const struct {
        const char *name;
        double (*depth)(double x, double y, int icon);
        int count;
    } shapes[] = {{"circles", circle, 1},
                  {"diamonds", diamond, 1},
                  {"hexagons", hexagon, 1},
                  {"triangles", triangle, 3}};
    enum { SIDE = 2 * LARGEST_SIDE };
    IconStrip *strip = &icons->strips[ICON_SIZES - 1];
    for (int shape = 0; shape < LENGTH(shapes); shape++) {
        if (!str_after_nocase(line, shapes[shape].name))
            continue;
        if (!begin_strip(strip, SIDE, shapes[shape].count, error))
            return false;
        for (int i = 0; i < SIDE * SIDE * strip->count; i++) {
            int column = i % SIDE, row = i / SIDE % SIDE;
            double depth = shapes[shape].depth((2.0 * column + 1) / SIDE - 1,
                                               (2.0 * row + 1) / SIDE - 1, i / (SIDE * SIDE));
            strip->pixels[i] = (Color)(255 * CLAMP(0.5 + depth * SIDE / 2, 0, 1)) * 0x010101;
        }
    }
    return true;
}

/* Any other line is somebody's remark. */
bool icons_read(Icons *icons, const Rule *rule, Error *error)
{
    Lines lines = {rule->member.icons, rule->member.icon_line, error};
    bool is_read = true;
    *icons = (Icons){0};
    while (is_read && lines.line && next_line(&lines))
        is_read = str_after_nocase(lines.line, "XPM") ? read_xpm(&lines, icons)
                                                      : make_shapes(lines.line, icons, error);
    if (!is_read) {
        error_prefix(error, "%s.rule:%d", rule->name, lines.number);
        icons_free(icons);
    }
    return is_read;
}

void icons_free(Icons *icons)
{
    for (int i = 0; i < ICON_SIZES; i++)
        free(icons->strips[i].pixels);
    *icons = (Icons){0};
}

const IconStrip *icons_for_size(const Icons *icons, int pixels)
{
    const IconStrip *best = NULL;
    for (int i = 0; i < ICON_SIZES; i++)
        if (icons->strips[i].count && (!best || best->side < pixels))
            best = &icons->strips[i];
    return best;
}
