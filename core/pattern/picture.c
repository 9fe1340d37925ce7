#include "core/pattern/picture.h"

#include "core/base/str.h"
#include "core/text/decode/lines.h"

static const char row_characters[] = ". " PICTURE_LIVE;

size_t picture_measure(const char *line)
{
    size_t length = strspn(line, row_characters);
    if (!line_is_blank(line + length))
        return 0;
    while (length && line[length - 1] == ' ')
        length--;
    return length;
}

bool picture_is_prose(const char *line)
{
    if (picture_measure(line))
        return false;
    size_t letters = 0, others = 0;
    for (const char *end = line + line_length(line); line < end; line++) {
        bool is_letter =
            str_lower(*line) >= 'a' && str_lower(*line) <= 'z' && !strchr(PICTURE_LIVE, *line);
        letters += is_letter;
        others += !is_letter && *line != ' ';
    }
    return letters > 1 && letters > others;
}

/* False if the line is past the picture. */
static bool learn_from(PictureStyle *style, const char *line)
{
    const char *row = line_skip_blanks(line);
    size_t length = picture_measure(row);
    style->has_dots |= memchr(row, '.', length) != NULL;
    if (length)
        style->indent = MIN(style->indent, (size_t)(row - line));
    return length || line_starts_with_any(row, "#!\r\n");
}

/* With a space for a dead cell, or none at all, x and o could be one kind of cell or two. */
static bool settle_style(const Loader *loader, PictureStyle *style, const Line *first)
{
    *style = (PictureStyle){.is_known = true, .indent = SIZE_MAX};
    bool has_x = false, has_o = false;
    for (const char *line = first->text; *line && !style->has_dots && learn_from(style, line);
         line = line == first->text ? first->following : line_after(line)) {
        size_t length = picture_measure(line);
        has_x |= memchr(line, 'x', length) != NULL;
        has_o |= memchr(line, 'o', length) || memchr(line, 'O', length);
    }
    return style->has_dots || !has_x || !has_o ||
           reader_fail(loader->reader, "either x or o may be the dead cell here; write it as '.'");
}

static void close_up_spaced_row(char *row)
{
    size_t count = 0;
    while (row[2 * count] && row[2 * count] != ' ' && row[2 * count + 1] == ' ')
        count++;
    if (!count || (row[2 * count] && !line_is_blank(row + 2 * count + 1)))
        return;
    for (size_t i = 1; i <= count; i++)
        row[i] = row[2 * i];
    row[count + 1] = '\0';
}

static bool draw_cells(Loader *loader, Pen *pen, const char *row, size_t length, int64_t x,
                       int64_t y)
{
    for (size_t first = 0; first < length; first += 64) {
        uint64_t planes[MAX_PLANES] = {0};
        for (size_t i = 0; i < MIN(length - first, 64); i++)
            planes[0] |= (uint64_t)((row[first + i] != '.') & (row[first + i] != ' ')) << i;
        if (planes[0] &&
            !pen_word(pen, x + (int64_t)first, y, planes[0], planes, &loader->task->error))
            return loader_blame_here(loader);
    }
    return true;
}

bool picture_draw(Loader *loader, Pen *pen, PictureStyle *style, const Line *row, int64_t *x,
                  int64_t y)
{
    if (!style->is_known && !settle_style(loader, style, row))
        return false;
    size_t blanks = row->continues ? 0 : (size_t)(line_skip_blanks(row->text) - row->text);
    char *cells = row->text + (style->has_dots ? blanks : MIN(blanks, style->indent));
    if (style->has_dots)
        close_up_spaced_row(cells);
    size_t length = strspn(cells, style->has_dots ? "." PICTURE_LIVE : row_characters);
    if (!line_is_blank(cells + length))
        return loader_refuse_character(loader, cells + length, ", which are '.' and 'O' or '*'");
    if (*x > MAX_COORDINATE - (int64_t)length)
        return reader_fail(loader->reader, "the row goes past the limit of 2^62 cells");
    *x += (int64_t)length;
    return draw_cells(loader, pen, cells, length, *x - (int64_t)length, y);
}
