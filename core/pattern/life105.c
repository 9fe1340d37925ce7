/* Life 1.05 and 1.06: comments and a rule in '#' lines, and then either blocks of '.' and '*' that
 * "#P x y" places, or the "x y" of each cell. */
#include "core/base/str.h"
#include "core/pattern/format.h"
#include "core/pattern/picture.h"
#include "core/pattern/scan.h"

#include <inttypes.h>

/* Two whole numbers, with some of the `gap` characters between them. */
static bool is_pair(const char *line, const char *gap)
{
    line = line_skip_blanks(line);
    for (int i = 0; i < 2; i++) {
        line += *line == '-' || *line == '+';
        if (!str_is_digit(*line))
            return false;
        while (str_is_digit(*line))
            line++;
        if (i == 0 && !line_starts_with_any(line, gap))
            return false;
        while (i == 0 && line_starts_with_any(line, gap))
            line++;
    }
    return line_is_blank(line);
}

static bool is_header(const char *line)
{
    return *line == '#' &&
           (str_after_nocase(line, "#Life 1.05") || str_after_nocase(line, "#Life 1.06"));
}

static Sign recognise_105(const char *line, bool is_first)
{
    (void)is_first;
    line = line_skip_blanks(line);
    if (*line != '#')
        return SIGN_NONE;
    return line[1] == 'P' && picture_measure(line_next(line)) ? SIGN_LIKELY : SIGN_POSSIBLE;
}

/* Without its header, there must be nothing but pairs. */
static Sign recognise_106(const char *line, bool is_first)
{
    line = line_skip_blanks(line);
    if (!is_first)
        return *line == '#' ? SIGN_POSSIBLE : SIGN_NONE;
    for (; *line && !outline_is_fence(line); line = line_next(line)) {
        bool may_be_cut =
            !strpbrk(line, "\r\n") && !line[strspn(line, "0123456789- \t")] && !is_first;
        if (!is_pair(line, " \t") && !strchr("#\r\n", *line) && !may_be_cut)
            return SIGN_NONE;
        is_first = false;
    }
    return SIGN_LIKELY;
}

typedef struct {
    Loader *loader;
    Pen pen;
    PictureStyle style;
    int64_t left, x, y; /* in the current block */
} Life;

static bool read_pair(const Loader *loader, const char *text, int64_t *x, int64_t *y)
{
    if (!is_pair(text, " \t,"))
        return reader_fail(loader->reader, "\"%.40s\" should be two whole numbers, x and y",
                           str_skip_space(text));
    bool has_x = number_scan(&text, x);
    text = line_skip_blanks(text);
    text += *text == ',';
    return (has_x && number_scan(&text, y) && area_contains(grid_area((Grid){0}), *x, *y)) ||
           reader_fail(loader->reader, "the position is beyond the limit of 2^62");
}

static bool read_tag(Life *life, const char *text)
{
    Loader *loader = life->loader;
    const char *rest = text[1] ? text + 2 : "";
    bool is_tag = !*rest || str_is_space(*rest), is_bare = !*str_skip_space(rest);
    if (str_after_nocase(text, "#Life 1.0") || (text[1] == 'N' && is_bare))
        return true;
    if (text[1] == 'P' && (is_tag || *rest == '-' || is_pair(rest, " \t,"))) {
        life->left = life->y = 0;
        bool is_placed = is_bare || read_pair(loader, rest, &life->left, &life->y);
        life->y--;
        return is_placed;
    }
    if (text[1] == 'R' && is_tag) {
        loader_set_rule(loader, rest);
        return !loader->world || reader_fail(loader->reader, "the rule must come before the cells");
    }
    bool is_named = is_tag && (text[1] == NOTE_NAME || text[1] == NOTE_AUTHOR);
    return loader_add_note(loader, is_named ? (NoteKind)text[1] : NOTE_COMMENT,
                           is_named || text[1] == 'D' || text[1] == 'C' ? rest : text + 1);
}

static bool begin_cells(Life *life)
{
    Loader *loader = life->loader;
    return loader->world ||
           (loader_resolve(loader) && loader_begin_pen(loader, loader->grid, &life->pen));
}

/* Some files have the one form under the other's header. */
static bool read_cells(Life *life, const Line *line)
{
    Loader *loader = life->loader;
    const char *text = line_skip_blanks(line->text);
    int64_t x, y;
    if (str_is_digit(*text) || *text == '-' || *text == '+')
        return read_pair(loader, text, &x, &y) &&
               (pen_run(&life->pen, x, y, 1, 1, &loader->task->error) || loader_blame_here(loader));
    if (!line->continues) {
        life->x = life->left;
        life->y++;
    }
    return picture_draw(loader, &life->pen, &life->style, line, &life->x, life->y);
}

static bool read_lines(Life *life)
{
    Loader *loader = life->loader;
    bool in_tag = false;
    for (Line line; loader_next(loader, &line);) {
        const char *text = str_trim(line.text);
        in_tag = line.continues ? in_tag : *text == '#';
        if (*text && !(in_tag ? line.continues || read_tag(life, text)
                              : begin_cells(life) && read_cells(life, &line)))
            return false;
    }
    return !reader_failed(loader->reader) && begin_cells(life);
}

static bool life_read(Loader *loader)
{
    Life life = {.loader = loader, .y = -1};
    return loader_end_pen(loader, &life.pen, read_lines(&life));
}

static void write_cells(void *writer, int64_t x, int64_t y, int length, uint8_t state)
{
    (void)state;
    for (int i = 0; i < length; i++)
        writer_format(writer, "%" PRId64 " %" PRId64 "\n", x + i, y);
}

static bool is_done_for(void *writer)
{
    return writer_failed(writer) || writer_size(writer) > MAX_WRITTEN;
}

static bool life106_write(Writer *writer, const Pattern *pattern, Task *task)
{
    CellCounts counts;
    if (!world_count(pattern->world, &counts, &task->error))
        return false;
    if (counts.population * strlen("0 0\n") > MAX_WRITTEN)
        return format_too_large(&task->error);
    writer_text(writer, "#Life 1.06\n");
    format_write_notes(writer, &pattern->notes, 'D');
    return scan_world(pattern->world, &counts, (Scan){write_cells, is_done_for, writer}, task) &&
           (writer_size(writer) <= MAX_WRITTEN || format_too_large(&task->error));
}

const Format life105_format = {
    "Life 1.05", ".life", {.is_header = is_header}, recognise_105, .read = life_read};
const Format life106_format = {"Life 1.06", ".lif",        {.is_header = is_header}, recognise_106,
                               life_read,   life106_write, .is_bare = true};
