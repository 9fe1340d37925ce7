/* Reads RLE: its comments and header, and where its cells go. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/pattern/rle.h"
#include "core/pattern/runs.h"

typedef struct {
    Loader *loader;
    int64_t width, height; /* as the header claims, or 0 */
    bool has_rule;         /* in the header, which beats "#r" */
    bool has_position;
    int64_t left, top;
} Rle;

/* What follows "key =", or NULL. */
static const char *after_key(const char *text, const char *key)
{
    text = str_after_nocase(text + strspn(text, " \t,"), key);
    text = text ? text + strspn(text, " \t") : NULL;
    return text && *text == '=' ? text + 1 : NULL;
}

bool rle_is_header(const char *line)
{
    const char *value = str_lower(*line) == 'x' ? after_key(line, "x") : NULL;
    return value && after_key(value + strspn(value, " \t+-0123456789"), "y");
}

static Sign recognise(const char *line, bool is_first)
{
    (void)is_first;
    line = line_skip_blanks(line);
    if (str_after_nocase(line, "#CXRLE"))
        return SIGN_LIKELY;
    size_t length = strspn(line, "0123456789bo.$ABCDEFGHIJKLMNOPQRSTUVWX \t");
    bool has_rows = memchr(line, '$', length), has_spaces = strcspn(line, " \t\r\n") < length;
    bool has_cells = strcspn(line, "bo.A\r\n") < length;
    if (!has_cells && !has_rows)
        return SIGN_NONE;
    if (line[length] == '!')
        return has_rows || !has_spaces ? SIGN_LIKELY : SIGN_NONE;
    if (line[length] && line[length] != '\r' && line[length] != '\n')
        return SIGN_NONE;
    return has_rows && has_cells ? SIGN_LIKELY : SIGN_POSSIBLE;
}

static bool ends(const char *line)
{
    return *line != '#' && line[strcspn(line, "!\r\n")] == '!';
}

static bool starts(const char *line)
{
    return recognise(line, false) == SIGN_LIKELY;
}

/* Whether "key =" comes next, after a comma or a space. */
static bool starts_field(const char *text)
{
    size_t gap = strspn(text, " \t,;"), length = 0;
    while (gap && str_lower(text[gap + length]) >= 'a' && str_lower(text[gap + length]) <= 'z')
        length++;
    return length && *line_skip_blanks(text + gap + length) == '=';
}

/* A rule may have commas, and fields of its own in brackets. */
char *rle_cut_rule(char *header)
{
    const char *key = header;
    while ((key = str_find_nocase(key, "rule")) && !after_key(key, "rule"))
        key++;
    if (!key)
        return NULL;
    char *rule = header + (line_skip_blanks(after_key(key, "rule")) - header), *end = rule;
    for (int depth = 0; *end && (depth > 0 || !starts_field(end));) {
        depth += (*end == '(') - (*end == ')');
        end += MAX(strspn(end, " \t,;"), 1);
    }
    while (end > rule && strchr(" \t,;", end[-1]))
        end--;
    *end = '\0';
    return rule;
}

/* The size only serves to centre the pattern, so a nonsensical one is as good as none. */
static const char *read_side(const char *text, const char *key, int64_t *side)
{
    text = after_key(text, key);
    const char *number = text;
    if (!number_scan(&number, side) || *side < 0 || *side > MAX_COORDINATE)
        *side = 0;
    return text + strspn(text, " \t+-0123456789");
}

static bool read_header(Rle *rle, char *header)
{
    const char *text = read_side(read_side(header, "x", &rle->width), "y", &rle->height);
    const char *rule = rle_cut_rule(header);
    rle->has_rule = rule && *rule;
    if (rle->has_rule)
        loader_set_rule(rle->loader, rule);
    return rule || !strpbrk(text, "$!/") ||
           reader_fail(rle->loader->reader, "\"%.40s\" does not belong in the header",
                       text + strspn(text, " \t,"));
}

static bool read_extension(Rle *rle, const char *text)
{
    const char *position = str_find_nocase(text, "Pos"), *generation = str_find_nocase(text, "Gen");
    position = position ? after_key(position, "Pos") : NULL;
    generation = generation ? after_key(generation, "Gen") : NULL;
    if (position) {
        rle->has_position = number_scan(&position, &rle->left) && *position++ == ',' &&
                            number_scan(&position, &rle->top) &&
                            area_contains(grid_area((Grid){0}), rle->left, rle->top);
        if (!rle->has_position)
            return reader_fail(rle->loader->reader,
                               "the position must be Pos=x,y, within the limit of 2^62");
    }
    return !generation || loader_set_generation(rle->loader, generation);
}

static bool read_comment(Rle *rle, const char *text, bool among_cells)
{
    Loader *loader = rle->loader;
    if (str_after_nocase(text, "#CXRLE"))
        return among_cells || read_extension(rle, text);
    bool is_tag = text[1] && (!text[2] || str_is_space(text[2]));
    if (is_tag && text[1] == 'r' && !among_cells && !rle->has_rule)
        loader_set_rule(loader, text + 2);
    if (is_tag && strchr("rRP", text[1]))
        return true;
    if (is_tag && (text[1] == NOTE_NAME || text[1] == NOTE_AUTHOR))
        return loader_add_note(loader, (NoteKind)text[1], text + 2);
    return loader_add_note(loader, NOTE_COMMENT, text + (is_tag || text[1] == 'C' ? 2 : 1));
}

/* Reads up to the first line of cells, and leaves that to be read again. */
static bool read_head(Rle *rle)
{
    Loader *loader = rle->loader;
    for (Line line; loader_next(loader, &line);) {
        char *text = line.text + (str_skip_space(line.text) - line.text);
        if (line.continues || !*text)
            continue;
        if (*text != '#' && !rle_is_header(text)) {
            outline_repeat(&loader->outline);
            break;
        }
        if (!(*text == '#' ? read_comment(rle, text, false) : read_header(rle, text)))
            return false;
    }
    return !reader_failed(loader->reader);
}

/* Whatever follows the "!" is a comment. */
static bool read_cells(Rle *rle, Runs *runs)
{
    Loader *loader = rle->loader;
    bool in_comment = false;
    for (Line line; loader_next(loader, &line);) {
        const char *text = str_skip_space(line.text);
        in_comment = line.continues ? in_comment : *text == '#';
        if (in_comment) {
            if (!line.continues && !read_comment(rle, text, true))
                return false;
            continue;
        }
        text = runs_read(runs, text);
        if (!text)
            return false;
        text = str_skip_space(text);
        if (*text && !outline_is_fence(text) && !loader_add_note(loader, NOTE_COMMENT, text))
            return false;
    }
    return !reader_failed(loader->reader);
}

static bool rle_read(Loader *loader)
{
    Rle rle = {.loader = loader};
    if (!read_head(&rle) || !loader_resolve(loader))
        return false;
    Grid grid = loader->grid;
    if (!rle.has_position && grid_is_finite(grid) && rle.width == grid.width &&
        rle.height == grid.height) {
        rle.has_position = true;
        rle.left = grid_origin_x(grid);
        rle.top = grid_origin_y(grid);
    }
    bool is_placed = rle.has_position || grid_is_unbounded(grid);
    Runs runs = {.loader = loader};
    if (!runs_end(&runs, runs_begin(&runs, loader, is_placed ? grid : (Grid){0}, RUNS_OF_RLE,
                                    rle.left, rle.top) &&
                             read_cells(&rle, &runs)))
        return false;
    if (!runs.ended && runs.y < rle.top + rle.height - 1)
        loader->cut_line = reader_line_number(loader->reader);
    return is_placed || loader_centre(loader, rle.width, rle.height);
}

const Format rle_format = {"RLE",     ".rle",   {rle_is_header, "#", ends, starts},
                           recognise, rle_read, .write = rle_write};
