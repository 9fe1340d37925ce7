/* Reads an apgcode, alone on its line or in the address of its page on Catagolue. */
#include "core/pattern/apgcode.h"

#include "core/base/str.h"
#include "core/pattern/format.h"

#include <inttypes.h>

static const char *find_code(const char *line)
{
    line = line_skip_blanks(line);
    if (str_after_nocase(line, "http")) {
        const char *end = line + strcspn(line, " \t\r\n");
        while (line < end && !str_after_nocase(line, "/object/"))
            line++;
        line += line < end ? strlen("/object/") : 0;
    }
    if (line[0] != 'x' || !line[1] || !strchr("spq", line[1]) || !str_is_digit(line[2]))
        return NULL;
    const char *cells = line + 2 + strspn(line + 2, "0123456789");
    const char *end = cells + strspn(cells, APG_DIGITS "_");
    return *cells == '_' && end > cells + 1 && (strspn(end, "/?#") || line_is_blank(end)) ? line
                                                                                          : NULL;
}

static bool holds_code(const char *line)
{
    return find_code(line) != NULL;
}

static Sign recognise(const char *line, bool is_first)
{
    (void)is_first;
    return find_code(line) ? SIGN_LIKELY : SIGN_NONE;
}

/* A place in one layer: a column that has cells, or the layer's end if `column` is 0. */
typedef struct {
    const char *rest;
    int64_t strip, x;
    unsigned column;
} Cursor;

/* -1 for what is no digit. */
static int digit_value(char c)
{
    return str_is_digit(c) ? c - '0' : c >= 'a' && c <= 'z' ? c - 'a' + 10 : -1;
}

static void cursor_advance(Cursor *cursor)
{
    for (cursor->column = 0; !cursor->column && digit_value(*cursor->rest) >= 0;) {
        char c = *cursor->rest++;
        if (c == 'z') {
            cursor->strip++;
            cursor->x = -1;
        } else if (c == 'y' && digit_value(*cursor->rest) >= 0) {
            cursor->x += 4 + digit_value(*cursor->rest++);
        } else if (c >= 'w') {
            cursor->x += 2 + c - 'w';
        } else {
            cursor->x++;
            cursor->column = (unsigned)digit_value(c);
        }
    }
}

/* The one that is furthest behind; NULL if all have ended. */
static const Cursor *hindmost(const Cursor *cursors, int count)
{
    const Cursor *found = NULL;
    for (const Cursor *it = cursors; it < cursors + count; it++)
        if (it->column &&
            (!found || (it->strip == found->strip ? it->x < found->x : it->strip < found->strip)))
            found = it;
    return found;
}

/* The layers are read side by side, so that each cell is met once, with its whole state. */
bool apgcode_draw(const char *layers, ApgcodeCell *found, void *context)
{
    Cursor cursors[MAX_PLANES];
    int count = 0;
    do {
        cursors[count] = (Cursor){layers, .x = -1};
        cursor_advance(&cursors[count++]);
        layers += strspn(layers, APG_DIGITS);
    } while (count < MAX_PLANES && *layers++ == '_');

    for (const Cursor *next; (next = hindmost(cursors, count));) {
        int64_t x = next->x, strip = next->strip;
        uint8_t states[APG_STRIP_ROWS] = {0};
        for (int i = 0; i < count; i++) {
            if (cursors[i].x != x || cursors[i].strip != strip)
                continue;
            for (int row = 0; row < APG_STRIP_ROWS; row++)
                states[row] |= (uint8_t)((cursors[i].column >> row & 1) << i);
            cursor_advance(&cursors[i]);
        }
        for (int row = 0; row < APG_STRIP_ROWS; row++)
            if (states[row] && !found(context, x, strip * APG_STRIP_ROWS + row, states[row]))
                return false;
    }
    return true;
}

static bool count_layers(const Loader *loader, const char *text, int *count)
{
    for (*count = 1; *text == '_' || digit_value(*text) >= 0; text++) {
        *count += *text == '_';
        if (*text == 'y' && digit_value(*++text) < 0)
            return reader_fail(loader->reader, "a digit or a letter must follow 'y'");
    }
    return *count <= MAX_PLANES ||
           reader_fail(loader->reader, "an apgcode has at most %d layers", MAX_PLANES);
}

/* `tail` follows the cells: "/RULE", and perhaps more of an address. A code of several layers
 * cannot be one of Life, so without a rule it is for the one that the user has chosen. */
static bool take_rule(Loader *loader, const char *tail, bool is_address, int layers)
{
    const LoadOptions *options = loader->options;
    const char *given = *tail == '/' ? tail + 1 : "";
    /* After a bare code the rule may have slashes of its own, as "B3/S23" has. */
    size_t length = is_address ? strcspn(given, "/?# \t") : strlen(given);
    char rule[sizeof loader->rule_text];
    str_format(rule, sizeof rule, "%.*s", (int)MIN(length, sizeof rule), given);
    if (*rule || layers == 1)
        loader_set_rule(loader, rule);
    else if (options->rule || options->stand_in)
        loader_set_rule(loader, options->rule ? options->rule : options->stand_in->notation);
    else
        return reader_fail(loader->reader, "this apgcode has more than two states, so it needs its "
                                           "rule: add a slash and the rule, or use --rule");
    return true;
}

typedef struct {
    Loader *loader;
    Pen pen;
    int64_t population;
} Drawing;

static bool draw_cell(void *context, int64_t x, int64_t y, uint8_t state)
{
    Drawing *drawing = context;
    Loader *loader = drawing->loader;
    drawing->population++;
    return loader_take_state(loader, state, &state) &&
           (pen_run(&drawing->pen, x, y, 1, state, &loader->task->error) ||
            loader_blame_here(loader));
}

static bool read_code(Loader *loader, const char *code, bool is_address)
{
    const char *cells = code + 2, *tail = code + strspn(code, APG_DIGITS "_");
    int64_t number;
    int layers;
    if (!number_scan(&cells, &number))
        return reader_fail(loader->reader, "the number in the apgcode is too large");
    char name[64];
    str_format(name, sizeof name, "%.*s", (int)(tail - code), code);
    Drawing drawing = {.loader = loader};
    if (!count_layers(loader, ++cells, &layers) || !take_rule(loader, tail, is_address, layers) ||
        !loader_add_note(loader, NOTE_NAME, name) || !loader_resolve(loader) ||
        !loader_begin_pen(loader, (Grid){0}, &drawing.pen) ||
        !loader_end_pen(loader, &drawing.pen, apgcode_draw(cells, draw_cell, &drawing)))
        return false;
    if (code[1] == 's' && drawing.population != number)
        return reader_fail(loader->reader, "the apgcode says %" PRId64 " cells, but draws %" PRId64,
                           number, drawing.population);
    return grid_is_unbounded(loader->grid) || loader_centre(loader, 0, 0);
}

static bool apgcode_read(Loader *loader)
{
    for (Line line; loader_next(loader, &line);) {
        const char *text = str_trim(line.text), *code = find_code(text);
        if (line.continues && reader_line_number(loader->reader) == loader->first_line)
            return reader_fail(loader->reader, "the apgcode is longer than the limit of 1 MB");
        if (code && !loader->world && !read_code(loader, code, code != text))
            return false;
    }
    return loader->world ||
           (!reader_failed(loader->reader) && reader_fail(loader->reader, "there is no apgcode"));
}

const Format apgcode_format = {
    "apgcode", ".apg", {.ends = holds_code, .starts = holds_code}, recognise, .read = apgcode_read};
