/* Writes a file whole or not at all. A path that ends in ".gz" is compressed, and "-" is standard
 * output. A failure is remembered and reported at the end, so the writes need no checks. */
#pragma once

#include "core/base/error.h"

#include <stddef.h>

typedef struct Writer Writer;

Writer *writer_open(const char *path, Error *error);

void writer_put(Writer *writer, const char *bytes, size_t count);
void writer_text(Writer *writer, const char *text);

/* For up to a thousand bytes. */
void writer_format(Writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);

/* How many bytes it has been given. */
size_t writer_size(const Writer *writer);

/* Whether it is pointless to go on. */
bool writer_failed(const Writer *writer);

/* Frees the writer. Only if `succeeded` and every write has too does the file take its place. */
bool writer_close(Writer *writer, bool succeeded, Error *error);

/* One that ends in writer_take_text instead, which gives the text for the caller to free. Past
 * `limit` bytes that fails with ERROR_TOO_LARGE. */
Writer *writer_to_memory(size_t limit, Error *error);
char *writer_take_text(Writer *writer, bool succeeded, Error *error);
