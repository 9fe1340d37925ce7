#include "core/pattern/rows.h"

#include "core/base/str.h"
#include "core/pattern/picture.h"

/* "Rounds:" is what `life text` prints under a board. */
bool rows_end(const char *line)
{
    if (line_starts_with_any(line, ROWS_COMMENT_MARKS))
        return str_after_nocase(line, "!" ROWS_NAME_LABEL);
    return str_after_nocase(line, "Rounds:") || picture_is_prose(line);
}

static bool read_comment(Loader *loader, const char *line)
{
    const char *text = line + (str_after_nocase(line, "#C") ? 2 : 1), *rest;
    if ((rest = str_after_nocase(text, ROWS_NAME_LABEL)))
        return loader_add_note(loader, NOTE_NAME, rest);
    if ((rest = str_after_nocase(text, ROWS_AUTHOR_LABEL)))
        return loader_add_note(loader, NOTE_AUTHOR, rest);
    return loader_add_note(loader, NOTE_COMMENT, text);
}

static bool take_row(Rows *rows, RowReader *read_row, const Line *line)
{
    if (line_is_blank(line->text) && !line->continues &&
        !(rows->tabs_are_cells && strchr(line->text, '\t'))) {
        rows->blank_lines += rows->height > 0;
        return true;
    }
    if (!line->continues) {
        rows->x = 0;
        rows->y = rows->height + rows->blank_lines;
    }
    if (!read_row(rows, line))
        return false;
    rows->width = MAX(rows->width, rows->x);
    rows->height = rows->y + 1;
    rows->blank_lines = 0;
    return true;
}

static bool read_lines(Rows *rows, RowReader *read_row, bool (*ends)(const char *line))
{
    Loader *loader = rows->loader;
    bool in_comment = false, has_ended = false;
    for (Line line; loader_next(loader, &line);) {
        const char *text = line_skip_blanks(line.text);
        if (!line.continues) {
            in_comment = line_starts_with_any(text, ROWS_COMMENT_MARKS);
            has_ended = has_ended || (rows->height && ends(text));
        }
        if (in_comment ? !line.continues && !read_comment(loader, text)
                       : !has_ended && !take_row(rows, read_row, &line))
            return false;
    }
    return !reader_failed(loader->reader) &&
           (rows->height || reader_fail(loader->reader, "there are no rows of cells"));
}

bool rows_read(Rows *rows, RowReader *read_row, bool (*ends)(const char *line))
{
    Loader *loader = rows->loader;
    if (!loader_resolve(loader) || !loader_begin_pen(loader, (Grid){0}, &rows->pen) ||
        !loader_end_pen(loader, &rows->pen, read_lines(rows, read_row, ends)))
        return false;
    return grid_is_unbounded(loader->grid) || loader_centre(loader, rows->width, rows->height);
}
