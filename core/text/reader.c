#include "core/text/reader.h"

#include "core/base/array.h"
#include "core/base/str.h"
#include "core/text/decode/decoder.h"
#include "core/text/decode/lines.h"
#include "core/text/gzip.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { WINDOW = 1 << 20, LOOKAHEAD = 128 << 10, PIECE = 64 << 10 };

struct Reader {
    Stream *stream;
    size_t (*tidy)(char *text);
    Task *task;
    char name[512];
    Decoder decoder;
    size_t unpacked_size;
    bool ended, failed;
    bool is_intact; /* the window holds the start of the text, unchanged */
    bool after_cr;  /* the last line ended in CR, so an LF that follows belongs to it */
    bool mid_line;
    int64_t line_number;
    size_t start, end;
    char window[WINDOW + DECODER_ROOM(PIECE) + 1];
};

static bool read_piece(Reader *reader)
{
    Stream *stream = reader->stream;
    Error *error = &reader->task->error;
    char *piece = reader->window + reader->end;
    size_t size;
    if (!task_poll(reader->task, stream->progress) ||
        !stream->read(stream, piece, PIECE, &size, error))
        return false;
    reader->ended = size < PIECE;
    reader->unpacked_size += size;
    if (reader->unpacked_size > MAX_UNPACKED)
        return stream_too_large(error);
    if (!decoder_run(&reader->decoder, piece, &size, reader->ended, error))
        return false;
    reader->end += size;
    return true;
}

/* Moves what is unread to the front, and fills the rest of the window. */
static bool refill(Reader *reader)
{
    if (reader->ended || reader->failed)
        return !reader->failed;
    memmove(reader->window, reader->window + reader->start, reader->end - reader->start);
    reader->is_intact &= !reader->start;
    reader->end -= reader->start;
    reader->start = 0;
    while (!reader->ended && !reader->failed && reader->end < WINDOW)
        reader->failed = !read_piece(reader);
    reader->end = reader->failed ? 0 : reader->end;
    reader->window[reader->end] = '\0';
    return !reader->failed || reader_blame(reader, reader->line_number + !reader->mid_line);
}

static bool fill_first(Reader *reader)
{
    reader->decoder = (Decoder){0};
    reader->unpacked_size = reader->end = 0;
    reader->ended = false;
    reader->is_intact = true;
    if (!refill(reader))
        return false;
    if (reader->tidy)
        reader->end = reader->tidy(reader->window);
    return true;
}

Reader *reader_from_stream(const char *name, Stream *stream, size_t (*tidy)(char *text), Task *task)
{
    if (!stream)
        return NULL;
    stream = gzip_unpack(stream, &task->error);
    Reader *reader = stream ? malloc(sizeof *reader) : NULL;
    if (!reader) {
        if (stream)
            error_set_memory(&task->error);
        error_prefix(&task->error, "%s:1", name);
        stream_close(stream);
        return NULL;
    }
    memset(reader, 0, offsetof(Reader, window));
    reader->stream = stream;
    reader->tidy = tidy;
    reader->task = task;
    str_copy(reader->name, sizeof reader->name, name);
    if (fill_first(reader))
        return reader;
    reader_close(reader);
    return NULL;
}

Reader *reader_open(const char *path, Task *task)
{
    return reader_from_stream(stream_name(path), stream_open(path, &task->error), NULL, task);
}

Reader *reader_from_text(const char *name, const char *text, Task *task)
{
    return reader_from_stream(name, stream_from_memory(text, strlen(text), &task->error), NULL,
                              task);
}

void reader_close(Reader *reader)
{
    if (reader)
        stream_close(reader->stream);
    free(reader);
}

bool reader_rewind(Reader *reader)
{
    reader->start = 0;
    reader->line_number = 0;
    reader->after_cr = reader->mid_line = false;
    if (reader->is_intact || reader->failed)
        return !reader->failed;
    reader->failed = !reader->stream->rewind(reader->stream, &reader->task->error);
    return reader->failed ? reader_blame(reader, 1) : fill_first(reader);
}

const char *reader_peek(Reader *reader)
{
    if (reader->end - reader->start <= LOOKAHEAD)
        refill(reader);
    if (reader->after_cr)
        reader->start += reader->window[reader->start] == '\n';
    reader->after_cr = false;
    return reader->window + reader->start;
}

/* Moves past a line, and leaves the window as it is. */
static bool pass_line(Reader *reader, Line *line)
{
    size_t length = line_length(reader_peek(reader));
    if (reader->start + length == reader->end && refill(reader))
        length = line_length(reader->window + reader->start);
    if (reader->failed || reader->start == reader->end)
        return false;
    char *text = reader->window + reader->start;
    *line = (Line){text, length, reader->mid_line, text + length + (text[length] != '\0')};
    reader->line_number += !reader->mid_line;
    reader->mid_line = text[length] == '\0';
    reader->after_cr = text[length] == '\r';
    reader->start += length + !reader->mid_line;
    return true;
}

bool reader_next(Reader *reader, Line *line)
{
    if (!pass_line(reader, line))
        return false;
    line->text[line->length] = '\0';
    reader->is_intact = false;
    return true;
}

size_t reader_skip(Reader *reader)
{
    Line line;
    return pass_line(reader, &line) ? line.length + 1 : 0;
}

bool reader_failed(const Reader *reader)
{
    return reader->failed;
}

bool reader_is_mid_line(const Reader *reader)
{
    return reader->mid_line;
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

bool reader_give_up(Reader *reader)
{
    reader->failed = true;
    return reader_blame(reader, reader->line_number);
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

char *reader_take_start(Stream *stream, size_t limit, bool *is_whole, Error *error)
{
    stream = stream ? gzip_unpack(stream, error) : NULL;
    char *bytes = NULL;
    size_t size = 0, capacity = 0;
    bool is_read = stream != NULL;
    for (*is_whole = false; is_read && !*is_whole && size < limit;) {
        size_t room = MIN(PIECE, limit - size), count = 0;
        is_read = (ARRAY_RESERVE(bytes, capacity, size + room) || fail_memory(error)) &&
                  stream->read(stream, bytes + size, room, &count, error);
        size += count;
        *is_whole = count < room;
    }
    char *text = is_read ? decoder_run_whole(bytes, size, error) : NULL;
    stream_close(stream);
    free(bytes);
    return text;
}
