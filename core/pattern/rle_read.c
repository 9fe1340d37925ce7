/* Reads RLE: its comments and header, and where its cells go. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/pattern/rle.h"
#include "core/pattern/runs.h"

#include <inttypes.h>

typedef struct {
    Loader *loader;
    int64_t width, height; /* as the header claims, or 0 */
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

static bool is_header(const char *line)
{
    const char *value = after_key(line, "x");
    return value && after_key(value + strspn(value, " \t+-0123456789"), "y");
}

Sign rle_recognise(const char *line, bool is_first)
{
    (void)is_first;
    if (is_header(line))
        return SIGN_CERTAIN;
    if (str_after_nocase(line, "#CXRLE"))
        return SIGN_LIKELY;
    size_t length = strspn(line, "0123456789bo.$ABCDEFGHIJKLMNOPQRSTUVWX \t");
    bool has_rows = memchr(line, '$', length), has_spaces = strcspn(line, " \t") < length;
    if (strcspn(line, "bo.A") >= length && !has_rows)
        return SIGN_NONE;
    if (line[length] == '!')
        return has_rows || !has_spaces ? SIGN_LIKELY : SIGN_NONE;
    if (line[length] && line[length] != '\r' && line[length] != '\n')
        return SIGN_NONE;
    return has_rows && strcspn(line, "bo.A") < length ? SIGN_LIKELY : SIGN_POSSIBLE;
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

static bool read_header(Rle *rle, const char *text)
{
    text = read_side(read_side(text, "x", &rle->width), "y", &rle->height);
    for (const char *rest = text; (rest = str_find_nocase(rest, "rule")); rest++)
        if (after_key(rest, "rule")) {
            loader_set_rule(rle->loader, after_key(rest, "rule"));
            return true;
        }
    return !strpbrk(text, "$!/") ||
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
    if (is_tag && text[1] == 'r' && !among_cells)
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
    Reader *reader = rle->loader->reader;
    bool has_header = false;
    for (Line line; reader_next(reader, &line);) {
        const char *text = str_skip_space(line.text);
        int64_t number = reader_line_number(reader);
        if (*text == '#' && !line.continues) {
            if (!read_comment(rle, text, false))
                return false;
        } else if (number >= rle->loader->first_line && !has_header && is_header(text)) {
            has_header = true;
            if (!read_header(rle, text))
                return false;
        } else if (*text && !line.continues && number >= rle->loader->first_line) {
            reader_repeat(reader);
            break;
        }
    }
    return !reader_failed(reader);
}

/* Whatever follows the "!" is a comment, up to a second pattern. */
static bool read_tail(Rle *rle, const char *text, bool *is_ours)
{
    Loader *loader = rle->loader;
    text = str_skip_space(text);
    *is_ours = !is_header(text);
    if (!*is_ours)
        loader_warn_of_second_pattern(loader);
    return !*is_ours || !*text || loader_add_note(loader, NOTE_COMMENT, text);
}

/* Reads to the very end in any case, where gzip has its checksum. */
static bool read_cells(Rle *rle, Runs *runs)
{
    bool in_comment = false, is_ours = true;
    for (Line line; reader_next(rle->loader->reader, &line);) {
        const char *text = str_skip_space(line.text);
        if (!line.continues) {
            in_comment = *text == '#';
            is_ours = is_ours && !format_is_fence(text);
            if (is_ours && in_comment && !read_comment(rle, text, true))
                return false;
        }
        if (!is_ours || in_comment)
            continue;
        text = runs_read(runs, text);
        if (!text || (!format_is_fence(text) && !read_tail(rle, text, &is_ours)))
            return false;
    }
    return !reader_failed(rle->loader->reader);
}

bool rle_read(Loader *loader)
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
        task_warn(
            loader->task,
            "%s:%" PRId64
            ": the file may be cut short: it has no \"!\" and fewer rows than its header says",
            reader_name(loader->reader), reader_line_number(loader->reader));
    return is_placed || loader_centre(loader, rle.width, rle.height);
}
