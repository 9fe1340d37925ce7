#include "core/pattern/picture.h"

#include "core/base/basics.h"
#include "core/base/utf8.h"
#include "core/pattern/format.h"

static const char cell_characters[] = ".Oo*X";

size_t picture_measure(const char *line)
{
    size_t length = strspn(line, cell_characters);
    return format_is_line_end(line + length) ? length : 0;
}

bool picture_draw(Loader *loader, Pen *pen, const char *row, int64_t *x, int64_t y)
{
    size_t length = strspn(row, cell_characters);
    const char *rest = row + length;
    if (!format_is_line_end(rest))
        return reader_fail(loader->reader,
                           "\"%.*s\" does not belong among the cells, which are '.' and 'O' or '*'",
                           MAX(utf8_length(rest), 1), utf8_length(rest) ? rest : "?");
    if (*x > MAX_COORDINATE - (int64_t)length)
        return reader_fail(loader->reader, "the row goes past the limit of 2^62 cells");
    for (size_t first = 0; first < length; first += 64) {
        uint64_t planes[MAX_PLANES] = {0};
        for (size_t i = 0; i < MIN(length - first, 64); i++)
            planes[0] |= (uint64_t)(row[first + i] != '.') << i;
        if (planes[0] &&
            !pen_word(pen, *x + (int64_t)first, y, planes[0], planes, &loader->task->error))
            return loader_blame_here(loader);
    }
    *x += (int64_t)length;
    return true;
}
