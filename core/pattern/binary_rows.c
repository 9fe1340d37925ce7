/* Rows of 0 and 1, as they are typed, or as spreadsheets and programs write them: "010", "0,1,0",
 * "[0, 1, 0]", "0.0 1.0 0.0". */
#include "core/base/str.h"
#include "core/pattern/rows.h"

enum { ROWS_AHEAD = 64 };

/* A row that is being read. */
typedef struct {
    const char *at;
    char separator; /* '\0' if the digits stand side by side */
} Row;

typedef enum { CELL_DEAD, CELL_LIVE, CELL_NONE } Cell;

/* A ';' that only ends the line, as in "[0, 1];", gives way to any other. */
static char separator_of(const char *line)
{
    line += strspn(line, " ");
    size_t length = line_length(line);
    while (length && (line[length - 1] == ' ' || line[length - 1] == ';'))
        length--;
    for (const char *mark = ";,\t "; *mark; mark++)
        if (memchr(line, *mark, length))
            return *mark;
    return line[length] == ';' ? ';' : '\0';
}

static void skip_padding(Row *row, const char *marks)
{
    while (*row->at != row->separator && line_starts_with_any(row->at, marks))
        row->at++;
}

static Row begin_row(const char *line, char separator)
{
    Row row = {line + strspn(line, " "), separator};
    skip_padding(&row, " \t[{(");
    return row;
}

/* ".0" and ".000e+00", or with a comma where that is not the separator. */
static void skip_fraction(Row *row)
{
    if (*row->at == '.' || (*row->at == ',' && row->separator != ',' && row->at[1] == '0'))
        row->at += 1 + strspn(row->at + 1, "0");
    if (str_lower(*row->at) != 'e')
        return;
    const char *exponent = row->at + 1 + line_starts_with_any(row->at + 1, "+-");
    row->at = *exponent == '0' ? exponent + strspn(exponent, "0") : row->at;
}

/* An empty field is a dead cell. After the last cell, the row is at what follows it. */
static Cell take_cell(Row *row)
{
    while (row->separator == ' ' && *row->at == ' ')
        row->at++;
    Row next = *row;
    skip_padding(&next, " \t\"");
    bool has_digit = *next.at == '0' || *next.at == '1';
    Cell cell = *next.at == '1' ? CELL_LIVE : CELL_DEAD;
    next.at += has_digit;
    if (row->separator) {
        if (has_digit)
            skip_fraction(&next);
        skip_padding(&next, " \t\"");
        bool is_last = line_is_blank(next.at) || line_starts_with_any(next.at, "]})");
        if (*next.at != row->separator && !(has_digit && is_last))
            return CELL_NONE;
        next.at += *next.at == row->separator;
    } else if (!has_digit) {
        return CELL_NONE;
    }
    *row = next;
    return cell;
}

static bool is_used_up(const Row *row)
{
    return line_is_blank(row->at + strspn(row->at, " \"]}),;"));
}

typedef struct {
    int64_t width, live; /* 0 if the line is no row */
    char separator;
} Tally;

/* Two numbers with a space between them are always x and y, as in Life 1.06. */
static Tally tally_of(const char *line)
{
    if (!line_starts_with_any(line_skip_blanks(line), "01,;\"[{("))
        return (Tally){0};
    Tally tally = {.separator = separator_of(line)};
    Row row = begin_row(line, tally.separator);
    for (Cell cell; (cell = take_cell(&row)) != CELL_NONE; tally.width++)
        tally.live += cell == CELL_LIVE;
    bool is_pair = tally.width == 2 && str_is_space(tally.separator);
    return is_used_up(&row) && !is_pair ? tally : (Tally){0};
}

/* A spreadsheet may leave out the empty fields at the end of a row. */
static bool may_be_ragged(char separator)
{
    return separator && separator != ' ';
}

static bool goes_with(Tally first, Tally other)
{
    return other.width && other.separator == first.separator &&
           (other.width == first.width || may_be_ragged(first.separator));
}

static const char *next_filled_line(const char *line)
{
    line = line_after(line);
    for (int blanks = 0; blanks < ROWS_AHEAD && *line && line_is_blank(line); blanks++)
        line = line_after(line);
    return line;
}

static bool is_all_rows(const char *line, Tally first)
{
    int64_t live = 0, rows = 0;
    for (; *line && !outline_is_fence(line) && rows < ROWS_AHEAD;
         rows++, line = next_filled_line(line)) {
        Tally tally = tally_of(line);
        if (!goes_with(first, tally))
            return false;
        live += tally.live;
    }
    return rows == ROWS_AHEAD || (live && (rows > 1 || (first.separator && first.width > 2)));
}

static bool starts_rows(const char *line)
{
    Tally first = tally_of(line);
    return first.width > 2 && goes_with(first, tally_of(next_filled_line(line)));
}

/* A row with a mistake in it must not be passed over as words. It has nothing but numbers, which
 * may be the headings of columns or states that Life lacks; or half of its fields are 0 or 1. */
static bool is_nearly_row(const char *line)
{
    if (line_is_blank(line + strspn(line, "0123456789.,;\" \t")))
        return true;
    const char ends[] = {separator_of(line), '\r', '\n', '\0'};
    int64_t fields = 0, cells = 0;
    for (const char *at = line; ends[0] && at; fields++) {
        cells += take_cell(&(Row){at, ends[0]}) != CELL_NONE;
        at += strcspn(at, ends);
        at = *at == ends[0] ? at + 1 : NULL;
    }
    return cells > 1 && 2 * cells >= fields && strcspn(line, "01\r\n") < line_length(line);
}

/* Among words, it takes two rows with both kinds of cell. */
static Sign recognise(const char *line, bool is_first)
{
    Tally first = tally_of(line);
    if (first.width > 1 && is_first && is_all_rows(line, first))
        return SIGN_LIKELY;
    if (starts_rows(line)) {
        Tally second = tally_of(next_filled_line(line));
        int64_t live = first.live + second.live;
        if (live && live < first.width + second.width)
            return SIGN_LIKELY;
    }
    return first.width || is_nearly_row(line) ? SIGN_POSSIBLE : SIGN_NONE;
}

static bool ends(const char *line)
{
    return line_starts_with_any(line, "]})") ||
           (!tally_of(line).width && !is_nearly_row(line) && rows_end(line));
}

typedef struct {
    Rows rows; /* first, so that the rest can be found from it */
    char separator;
    bool is_double_spaced;
} BinaryRows;

/* Python's csv module, on Windows, leaves an empty line after every row. */
static bool check_spacing(BinaryRows *file)
{
    Rows *rows = &file->rows;
    if (rows->height == 1)
        file->is_double_spaced = rows->blank_lines == 1;
    rows->y = rows->height;
    return !rows->height || rows->blank_lines == file->is_double_spaced ||
           reader_fail(rows->loader->reader,
                       "the rows are not evenly spaced; write an empty row as zeroes");
}

static bool read_row(Rows *rows, const Line *line)
{
    BinaryRows *file = (BinaryRows *)rows;
    Loader *loader = rows->loader;
    if (line->continues)
        return reader_fail(loader->reader, "the row is longer than the limit of 1 MB");
    if (!rows->height)
        file->separator = separator_of(line->text);
    rows->tabs_are_cells = file->separator == '\t';
    if (!check_spacing(file))
        return false;
    Row row = begin_row(line->text, file->separator);
    for (Cell cell; (cell = take_cell(&row)) != CELL_NONE; rows->x++)
        if (cell == CELL_LIVE && !pen_run(&rows->pen, rows->x, rows->y, 1, 1, &loader->task->error))
            return loader_blame_here(loader);
    if (!is_used_up(&row))
        return reader_fail(loader->reader,
                           "\"%.20s\" does not belong among the cells, which are 0 and 1",
                           line_skip_blanks(row.at));
    return !rows->height || rows->x == rows->width || may_be_ragged(file->separator) ||
           reader_fail(loader->reader, "the row has %s cells, and those above it have %s",
                       number_grouped(rows->x).text, number_grouped(rows->width).text);
}

static bool binary_rows_read(Loader *loader)
{
    BinaryRows file = {.rows.loader = loader};
    return rows_read(&file.rows, read_row, ends);
}

const Format binary_rows_format = {"rows of 0 and 1",
                                   NULL,
                                   {NULL, ROWS_COMMENT_MARKS, ends, starts_rows},
                                   recognise,
                                   .read = binary_rows_read};
