/* Text files as people have them, a line at a time and in constant memory: gzipped or not, UTF-8
 * or UTF-16, with or without a BOM, and with any kind of line end. */
#pragma once

#include "core/base/task.h"

#include <stddef.h>
#include <stdint.h>

/* The path "-" is standard input. */
typedef struct Reader Reader;

/* Failures, now and later, go to the task, which is also polled as the file is read. */
Reader *reader_open(const char *path, Task *task);
Reader *reader_from_text(const char *name, const char *text, Task *task);
void reader_close(Reader *reader);

/* The text ends in a zero byte, may be changed, and is valid until the next call. A line of more
 * than a megabyte comes in several pieces. */
typedef struct {
    char *text;
    size_t length;
    bool continues; /* this is a later piece of the same line */
} Line;

/* False at the end, or if reading has failed. */
bool reader_next(Reader *reader, Line *line);
bool reader_failed(const Reader *reader);

/* Makes the next call give the same line again. */
void reader_repeat(Reader *reader);

/* Lets a text of under a megabyte be shortened in place. Only before any line. */
void reader_rewrite(Reader *reader, size_t (*rewrite)(char *text));

/* The start of the text, up to a megabyte, with its line ends as they are. Only before any line. */
const char *reader_peek(const Reader *reader);

const char *reader_name(const Reader *reader);
int64_t reader_line_number(const Reader *reader);

/* Puts "name:line: " in front of the task's error, and returns false. */
bool reader_blame(const Reader *reader, int64_t line_number);

/* Sets the task's error, for the current line. */
void reader_error(const Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
#define reader_fail(...) (reader_error(__VA_ARGS__), false)
