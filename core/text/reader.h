/* Text files as people have them, a line at a time and in constant memory: gzipped or not, in any
 * encoding that the decoder knows, and with any kind of line end. The text is valid UTF-8. */
#pragma once

#include "core/text/stream.h"

typedef struct Reader Reader;

/* Failures, now and later, go to the task, which is also polled as the file is read. The path "-"
 * is standard input. */
Reader *reader_open(const char *path, Task *task);
Reader *reader_from_text(const char *name, const char *text, Task *task);

/* Takes the stream over, even on failure, and fails without a word of its own if that is NULL.
 * `tidy`, if not NULL, may shorten the first megabyte of the text in place, and gives its length.
 */
Reader *reader_from_stream(const char *name, Stream *stream, size_t (*tidy)(char *text),
                           Task *task);
void reader_close(Reader *reader);

/* The text ends in a zero byte, may be changed, and is valid until the next call to the reader. A
 * line of more than a megabyte comes in several pieces. */
typedef struct {
    char *text;
    size_t length;
    bool continues;        /* this is a later piece of the same line */
    const char *following; /* some of the text after it, which may start with the LF of its CR LF */
} Line;

/* False at the end, or if reading has failed. */
bool reader_next(Reader *reader, Line *line);
bool reader_failed(const Reader *reader);

/* The same, but it gives only the size of the line, or of the piece, with its end: 0 for none. */
size_t reader_skip(Reader *reader);

/* What has not been read yet, with its line ends as they are: all of it, or at least 128 KB. */
const char *reader_peek(Reader *reader);

/* Whether that is the rest of a line whose start has been read. */
bool reader_is_mid_line(const Reader *reader);

/* Goes back to the start. This costs nothing after skipping less than most of a megabyte. */
bool reader_rewind(Reader *reader);

const char *reader_name(const Reader *reader);
int64_t reader_line_number(const Reader *reader);

/* Puts "name:line: " in front of the task's error, and returns false. */
bool reader_blame(const Reader *reader, int64_t line_number);

/* Fails the reader with the task's error, for the current line, and returns false. */
bool reader_give_up(Reader *reader);

/* Sets the task's error, for the current line. */
void reader_error(const Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
#define reader_fail(...) (reader_error(__VA_ARGS__), false)

/* The text of a stream's first `limit` bytes, unpacked, for the caller to free. Takes the stream
 * over like reader_from_stream. `is_whole` says whether that was all. */
char *reader_take_start(Stream *stream, size_t limit, bool *is_whole, Error *error);
