/* Plain text (.cells): rows of '.' and 'O', and comments that start with '!'. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/pattern/picture.h"
#include "core/pattern/rows.h"
#include "core/pattern/scan.h"

enum { ROWS_AHEAD = 64 };

static const struct {
    NoteKind kind;
    const char *label;
} labels[] = {{NOTE_NAME, ROWS_NAME_LABEL}, {NOTE_AUTHOR, ROWS_AUTHOR_LABEL}};

/* Among words, it takes two rows in a row, with both kinds of cell, to be sure of a picture. */
static bool starts_clear_picture(const char *line)
{
    bool has_dead = false, has_live = false;
    ptrdiff_t indent = line_skip_blanks(line) - line;
    for (int rows = 1; rows <= ROWS_AHEAD; rows++, line = line_after(line)) {
        const char *row = line_skip_blanks(line);
        size_t length = picture_measure(row);
        if (!length)
            break;
        has_dead |= strspn(row, PICTURE_LIVE) < length || row - line != indent;
        has_live |= strspn(row, ". ") < length;
        if (rows > 1 && has_dead && has_live)
            return true;
    }
    return false;
}

static bool is_all_picture(const char *line)
{
    bool has_live = false;
    int64_t rows = 0;
    for (; *line && !outline_is_fence(line) && !str_after_nocase(line, "Rounds:");
         line = line_next(line)) {
        size_t length = picture_measure(line);
        if (!length && !line_starts_with_any(line, "!\r\n"))
            return false;
        rows += length > 0;
        has_live |= strspn(line, ". ") < length;
    }
    return has_live || rows > 1;
}

/* Such a line right above a picture must not be passed over as words, as "So..." is. */
static bool is_row_with_mistake(const char *line)
{
    if (!line_starts_with_any(line, "0123456789." PICTURE_LIVE))
        return false;
    size_t length = line_length(line), cells = 0;
    for (size_t i = 0; i < length; i++)
        cells += line_starts_with_any(line + i, "." PICTURE_LIVE);
    return 3 * cells >= 2 * length;
}

static Sign recognise(const char *indented, bool is_first)
{
    const char *line = line_skip_blanks(indented);
    if (str_after_nocase(line, "!" ROWS_NAME_LABEL))
        return SIGN_LIKELY;
    if (!picture_measure(line))
        return line_is_blank(line) || is_row_with_mistake(line) ? SIGN_POSSIBLE : SIGN_NONE;
    return starts_clear_picture(indented) || (is_first && is_all_picture(line)) ? SIGN_LIKELY
                                                                                : SIGN_POSSIBLE;
}

/* A line of dots or a single character, alone among words, is punctuation. */
static bool starts(const char *line)
{
    line = line_skip_blanks(line);
    size_t length = picture_measure(line);
    return length &&
           (picture_measure(line_next(line)) || (length > 1 && strspn(line, ". ") < length));
}

typedef struct {
    Rows rows; /* first, so that the rest can be found from it */
    PictureStyle style;
} Plain;

static bool read_row(Rows *rows, const Line *line)
{
    return picture_draw(rows->loader, &rows->pen, &((Plain *)rows)->style, line, &rows->x, rows->y);
}

static bool plain_read(Loader *loader)
{
    Plain plain = {.rows.loader = loader};
    return rows_read(&plain.rows, read_row, rows_end);
}

typedef struct {
    Writer *writer;
    int64_t left, x, y;
} Output;

static void repeat(Writer *writer, char c, int64_t count)
{
    char chunk[64];
    memset(chunk, c, sizeof chunk);
    for (; count > 0; count -= (int64_t)sizeof chunk)
        writer_put(writer, chunk, (size_t)MIN(count, (int64_t)sizeof chunk));
}

/* An empty row gets a dot, since not every reader counts an empty line. */
static void write_cells(void *context, int64_t x, int64_t y, int length, uint8_t state)
{
    (void)state;
    Output *out = context;
    for (; out->y < y; out->y++, out->x = out->left)
        writer_text(out->writer, out->x == out->left ? ".\n" : "\n");
    repeat(out->writer, '.', x - out->x);
    repeat(out->writer, 'O', length);
    out->x = x + length;
}

static bool has_failed(void *context)
{
    return writer_failed(((Output *)context)->writer);
}

/* A space after the '!' keeps a comment from being taken for a name. */
static void write_note(Writer *writer, const char *note)
{
    const char *before = note[1] == ' ' ? "! " : "!", *label = "";
    for (int i = 0; i < LENGTH(labels); i++) {
        label = note[0] == (char)labels[i].kind ? labels[i].label : label;
        before =
            note[0] == NOTE_COMMENT && str_after_nocase(note + 1, labels[i].label) ? "! " : before;
    }
    writer_format(writer, *label ? "!%s " : "%s", *label ? label : before);
    writer_text(writer, note + 1);
    writer_text(writer, "\n");
}

static bool plain_write(Writer *writer, const Pattern *pattern, Task *task)
{
    CellCounts counts;
    if (!world_count(pattern->world, &counts, &task->error))
        return false;
    Area bounds = counts.bounds;
    if (((Count)area_width(bounds) + 1) * area_height(bounds) > MAX_WRITTEN)
        return format_too_large(&task->error);
    for (const char *note = NULL; (note = notes_next(&pattern->notes, note));)
        write_note(writer, note);
    Output out = {writer, bounds.left, bounds.left, bounds.top};
    bool is_written =
        scan_world(pattern->world, &counts, (Scan){write_cells, has_failed, &out}, task);
    writer_text(writer, area_is_empty(bounds) ? ".\n.\n" : "\n");
    return is_written;
}

const Format plain_format = {
    "plain text",   ".cells",   {NULL, ROWS_COMMENT_MARKS, rows_end, starts},
    recognise,      plain_read, plain_write,
    .is_bare = true};
