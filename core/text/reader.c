#include "core/text/reader.h"

#include "core/base/str.h"
#include "core/text/source.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW = 1 << 20 };

struct Reader {
    Source *source;
    Task *task;
    char name[512];
    bool ended, failed, repeats;
    bool after_cr; /* the last line ended in CR, so an LF that follows belongs to it */
    bool mid_line;
    int64_t line_number;
    Line line;
    size_t start, end;
    char window[WINDOW + 1];
};

/* Moves what is unread to the front, and fills the rest of the window. */
static bool refill(Reader *reader)
{
    memmove(reader->window, reader->window + reader->start, reader->end - reader->start);
    reader->end -= reader->start;
    reader->start = 0;
    while (!reader->ended && !reader->failed && WINDOW - reader->end >= SOURCE_MIN_READ) {
        char *to = reader->window + reader->end;
        size_t count = 0;
        reader->failed =
            !source_read(reader->source, to, WINDOW - reader->end, &count, reader->task);
        if (!reader->failed && memchr(to, '\0', count)) {
            error_set(&reader->task->error, "this is a binary file, not text");
            reader->failed = true;
        }
        reader->ended = !count;
        reader->end += count;
    }
    reader->window[reader->end] = '\0';
    return !reader->failed || reader_blame(reader, reader->line_number + !reader->mid_line);
}

static Reader *start_reading(const char *name, Source *source, Task *task)
{
    Reader *reader = source ? malloc(sizeof *reader) : NULL;
    if (!reader) {
        if (source)
            error_set_memory(&task->error);
        source_close(source);
        return NULL;
    }
    memset(reader, 0, offsetof(Reader, window));
    reader->source = source;
    reader->task = task;
    str_copy(reader->name, sizeof reader->name, name);
    if (!refill(reader)) {
        reader_close(reader);
        return NULL;
    }
    reader->start = str_after_nocase(reader->window, "\xEF\xBB\xBF") ? 3 : 0;
    return reader;
}

Reader *reader_open(const char *path, Task *task)
{
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    return start_reading(name, source_open(path, &task->error), task);
}

Reader *reader_from_text(const char *name, const char *text, Task *task)
{
    return start_reading(name, source_from_memory(text, strlen(text), &task->error), task);
}

void reader_close(Reader *reader)
{
    if (reader)
        source_close(reader->source);
    free(reader);
}

/* The length of what comes before the next line end, or before the end of the window. */
static size_t measure_line(Reader *reader)
{
    if (reader->after_cr && reader->start < reader->end) {
        reader->start += reader->window[reader->start] == '\n';
        reader->after_cr = false;
    }
    return strcspn(reader->window + reader->start, "\r\n");
}

bool reader_next(Reader *reader, Line *line)
{
    if (reader->repeats) {
        reader->repeats = false;
        *line = reader->line;
        return true;
    }
    size_t length = measure_line(reader);
    if (reader->start + length == reader->end && !reader->ended && !reader->failed) {
        refill(reader);
        length = measure_line(reader);
    }
    if (reader->failed || reader->start == reader->end)
        return false;

    char *text = reader->window + reader->start;
    *line = reader->line = (Line){text, length, reader->mid_line};
    reader->line_number += !reader->mid_line;
    reader->mid_line = text[length] == '\0';
    reader->after_cr = text[length] == '\r';
    reader->start += length + !reader->mid_line;
    text[length] = '\0';
    return true;
}

bool reader_failed(const Reader *reader)
{
    return reader->failed;
}

void reader_repeat(Reader *reader)
{
    reader->repeats = true;
}

void reader_rewrite(Reader *reader, size_t (*rewrite)(char *text))
{
    if (reader->ended)
        reader->end = reader->start + rewrite(reader->window + reader->start);
}

const char *reader_peek(const Reader *reader)
{
    return reader->window + reader->start;
}

const char *reader_name(const Reader *reader)
{
    return reader->name;
}

int64_t reader_line_number(const Reader *reader)
{
    return reader->line_number;
}

bool reader_blame(const Reader *reader, int64_t line_number)
{
    if (reader->task->error.kind != ERROR_STOPPED)
        error_prefix(&reader->task->error, "%s:%" PRId64, reader->name,
                     line_number ? line_number : 1);
    return false;
}

void reader_error(const Reader *reader, const char *format, ...)
{
    char cause[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(&reader->task->error, "%s", cause);
    reader_blame(reader, reader->line_number);
}
