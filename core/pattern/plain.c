/* Plain text (.cells): rows of '.' and 'O', and comments that start with '!'. */
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/pattern/format.h"
#include "core/pattern/picture.h"
#include "core/pattern/scan.h"

#include <inttypes.h>

enum { ROWS_AHEAD = 64 };

static const struct {
    NoteKind kind;
    const char *label;
} labels[] = {{NOTE_NAME, "Name:"}, {NOTE_AUTHOR, "Author:"}};

/* What `life text` prints under a board. */
static bool ends_board(const char *line)
{
    return format_is_fence(line) || str_after_nocase(line, "Rounds:");
}

/* Among words, it takes two rows in a row, with both kinds of cell, to be sure of a picture. */
static bool starts_clear_picture(const char *line)
{
    bool has_dead = false, has_live = false;
    size_t length;
    for (int rows = 1; rows <= ROWS_AHEAD && (length = picture_measure(line));
         rows++, line = format_next_line(line)) {
        has_dead |= memchr(line, '.', length) != NULL;
        has_live |= strspn(line, ".") < length;
        if (rows > 1 && has_dead && has_live)
            return true;
    }
    return false;
}

static bool is_all_picture(const char *line)
{
    int evidence = 0;
    for (; *line && !ends_board(line); line = format_next_line(line)) {
        size_t length = picture_measure(line);
        if (!length && !strchr("!\r\n", *line))
            return false;
        evidence |= !length ? 0 : evidence || strspn(line, ".") < length ? 3 : 1;
    }
    return evidence == 3;
}

static Sign recognise(const char *line, bool is_first)
{
    if (str_after_nocase(line, "!Name:"))
        return SIGN_LIKELY;
    if (!picture_measure(line))
        return format_is_line_end(line) ? SIGN_POSSIBLE : SIGN_NONE;
    return starts_clear_picture(line) || (is_first && is_all_picture(line)) ? SIGN_LIKELY
                                                                            : SIGN_POSSIBLE;
}

typedef struct {
    Loader *loader;
    Pen pen;
    int64_t x, y, width, height;
    bool has_ended;
} Plain;

static bool read_comment(Loader *loader, const char *text)
{
    for (int i = 0; i < LENGTH(labels); i++)
        if (str_after_nocase(text, labels[i].label))
            return loader_add_note(loader, labels[i].kind, text + strlen(labels[i].label));
    return loader_add_note(loader, NOTE_COMMENT, text);
}

/* Words end the picture. What is mostly cells is a row with a mistake in it. */
static bool is_prose(const char *text)
{
    size_t letters = 0, others = 0;
    for (; *text; text++) {
        bool is_letter =
            str_lower(*text) >= 'a' && str_lower(*text) <= 'z' && !strchr("OoX", *text);
        letters += is_letter;
        others += !is_letter && *text != ' ';
    }
    return letters > 1 && letters > others;
}

static bool read_row(Plain *plain, const char *text, bool continues)
{
    Loader *loader = plain->loader;
    if (!plain->height && !*text)
        return true;
    plain->has_ended = plain->height && (ends_board(text) || is_prose(text));
    if (plain->has_ended)
        return true;
    if (!continues) {
        plain->x = 0;
        plain->y += plain->height > 0;
    }
    if (!picture_draw(loader, &plain->pen, text, &plain->x, plain->y))
        return false;
    plain->width = MAX(plain->width, plain->x);
    plain->height = *text ? plain->y + 1 : plain->height;
    return true;
}

static bool read_lines(Plain *plain)
{
    Loader *loader = plain->loader;
    bool in_comment = false, has_warned = false;
    for (Line line; reader_next(loader->reader, &line);) {
        const char *text = str_skip_space(line.text);
        in_comment = line.continues ? in_comment : *text == '!' || *text == '#';
        if (in_comment && !line.continues &&
            !read_comment(loader, text + (str_after_nocase(text, "#C") ? 2 : 1)))
            return false;
        if (in_comment || reader_line_number(loader->reader) < loader->first_line)
            continue;
        if (!plain->has_ended && !read_row(plain, text, line.continues))
            return false;
        if (plain->has_ended && !has_warned && picture_measure(text) > 1) {
            loader_warn_of_second_pattern(loader);
            has_warned = true;
        }
    }
    return !reader_failed(loader->reader) &&
           (plain->height || reader_fail(loader->reader, "there are no rows of cells"));
}

static bool plain_read(Loader *loader)
{
    Plain plain = {.loader = loader};
    if (!loader_resolve(loader) || !loader_begin_pen(loader, (Grid){0}, &plain.pen) ||
        !loader_end_pen(loader, &plain.pen, read_lines(&plain)))
        return false;
    return grid_is_unbounded(loader->grid) || loader_centre(loader, plain.width, plain.height);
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

const Format plain_format = {"plain text", ".cells",    recognise,
                             plain_read,   plain_write, .is_bare = true};
