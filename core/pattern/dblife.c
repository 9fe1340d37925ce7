/* David Bell's dblife (.l): comments that start with '!', a line of commands such as "2k7h@!" that
 * moves its cursor, and rows of '.' and 'O' in which a number repeats the character after it. */
#include "core/base/str.h"
#include "core/pattern/rows.h"

enum { ROWS_AHEAD = 64 };

static bool is_commands(const char *line)
{
    if (!line_starts_with_any(line, "123456789hjkl-"))
        return false;
    line += strspn(line, "0123456789hjkl-");
    return line[0] == '@' && line[1] == '!' && line_is_blank(line + 2);
}

/* Without its commands, it is a comment and then rows with a count among them. */
static Sign recognise(const char *line, bool is_first)
{
    (void)is_first;
    line = line_skip_blanks(line);
    if (*line != '!')
        return SIGN_NONE;
    bool has_count = false, has_live = false;
    line = line_next(line);
    for (int rows = 0; *line && rows < ROWS_AHEAD; rows++, line = line_next(line)) {
        size_t length = strspn(line, "0123456789.O*");
        if (!line_is_blank(line + length))
            break;
        for (size_t i = 0; i < length; i++) {
            has_count |= str_is_digit(line[i]) && line[i] != '0' && !str_is_digit(line[i + 1]);
            has_live |= line[i] == 'O' || line[i] == '*';
        }
    }
    return has_count && has_live && !memchr(line, '$', line_length(line)) ? SIGN_LIKELY : SIGN_NONE;
}

static bool read_row(Rows *rows, const Line *line)
{
    Loader *loader = rows->loader;
    const char *text = str_trim(line->text);
    if (line->continues)
        return reader_fail(loader->reader, "the row is longer than the limit of 1 MB");
    if (is_commands(text)) {
        rows->y = -1;
        return true;
    }
    for (; *text; text++) {
        int64_t count = 1;
        if (str_is_digit(*text) &&
            (!number_scan(&text, &count) || count > MAX_COORDINATE - MAX(rows->x, rows->y)))
            return reader_fail(loader->reader, "a count goes past the limit of 2^62 cells");
        if (!count || !line_starts_with_any(text, ".Oo*"))
            return *text && count ? loader_refuse_character(loader, text, "")
                                  : reader_fail(loader->reader, "a count has no cells to repeat");
        if (*text != '.' && !pen_run(&rows->pen, rows->x, rows->y, count, 1, &loader->task->error))
            return loader_blame_here(loader);
        rows->x += count;
    }
    return true;
}

static bool dblife_read(Loader *loader)
{
    return rows_read(&(Rows){.loader = loader}, read_row, rows_end);
}

const Format dblife_format = {
    "dblife", ".l", {is_commands, "!", rows_end, NULL}, recognise, .read = dblife_read};
