#include "core/text/writer.h"

#include "core/base/array.h"
#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/os/file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK = 1 << 16 };

struct Writer {
    FILE *stream; /* NULL for one that writes to memory */
    Replacement file;
    char *text;
    size_t text_capacity, text_limit;
    int cause; /* the errno of the first failure */
    bool gzipped;
    z_stream zlib;
    size_t used, size;
    unsigned char chunk[CHUNK];
};

Writer *writer_open(const char *path, Error *error)
{
    Writer *writer = calloc(1, sizeof *writer);
    if (!writer) {
        error_set_memory(error);
        return NULL;
    }
    if (strcmp(path, "-") == 0) {
        writer->stream = stdout;
        writer->file.given = path_of("standard output");
        return writer;
    }
    if (!replacement_begin(&writer->file, path, error)) {
        free(writer);
        return NULL;
    }
    writer->stream = writer->file.stream;
    if (str_ends_with_nocase(path, ".gz")) {
        writer->gzipped = deflateInit2(&writer->zlib, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                       16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY) == Z_OK;
        writer->cause = writer->gzipped ? 0 : ENOMEM;
    }
    return writer;
}

Writer *writer_to_memory(size_t limit, Error *error)
{
    Writer *writer = calloc(1, sizeof *writer);
    if (!writer)
        error_set_memory(error);
    else
        writer->text_limit = limit;
    return writer;
}

static void emit(Writer *writer, const unsigned char *bytes, size_t count)
{
    if (writer->cause)
        return;
    if (writer->stream && fwrite(bytes, 1, count, writer->stream) != count)
        writer->cause = errno ? errno : EIO;
    else if (!writer->stream && writer->size > writer->text_limit)
        writer->cause = EFBIG;
    else if (!writer->stream &&
             !ARRAY_RESERVE(writer->text, writer->text_capacity, writer->size + 1))
        writer->cause = ENOMEM;
    else if (!writer->stream)
        ((char *)memcpy(writer->text + writer->size - count, bytes, count))[count] = '\0';
}

static void drain(Writer *writer, bool last)
{
    if (writer->gzipped) {
        unsigned char packed[CHUNK / 4];
        z_stream *zlib = &writer->zlib;
        zlib->next_in = writer->chunk;
        zlib->avail_in = (uInt)writer->used;
        do {
            zlib->next_out = packed;
            zlib->avail_out = sizeof packed;
            deflate(zlib, last ? Z_FINISH : Z_NO_FLUSH);
            emit(writer, packed, sizeof packed - zlib->avail_out);
        } while (zlib->avail_out == 0);
    } else {
        emit(writer, writer->chunk, writer->used);
    }
    writer->used = 0;
}

void writer_put(Writer *writer, const char *bytes, size_t count)
{

    while (count) {
        size_t part = MIN(count, CHUNK - writer->used);
        memcpy(writer->chunk + writer->used, bytes, part);
        writer->used += part;
        writer->size += part;
        bytes += part;
        count -= part;
        if (writer->used == CHUNK)
            drain(writer, false);
    }
}

void writer_text(Writer *writer, const char *text)
{
    writer_put(writer, text, strlen(text));
}

void writer_format(Writer *writer, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    writer_text(writer, text);
}

size_t writer_size(const Writer *writer)
{
    return writer->size;
}

bool writer_failed(const Writer *writer)
{
    return writer->cause != 0;
}

bool writer_close(Writer *writer, bool succeeded, Error *error)
{
    drain(writer, true);
    if (!writer->cause && fflush(writer->stream) != 0)
        writer->cause = errno;
    if (writer->cause)
        succeeded =
            fail(error, "%s: cannot save: %s", writer->file.given.text, strerror(writer->cause));
    if (writer->stream != stdout && succeeded)
        succeeded = replacement_commit(&writer->file, error);
    else if (writer->stream != stdout)
        replacement_abandon(&writer->file);
    if (writer->gzipped)
        deflateEnd(&writer->zlib);
    free(writer);
    return succeeded;
}

char *writer_take_text(Writer *writer, bool succeeded, Error *error)
{
    drain(writer, true);
    if (succeeded && writer->cause == EFBIG) {
        error_set(error, "the text would be longer than %zu MB", writer->text_limit >> 20);
        error->kind = ERROR_TOO_LARGE;
    } else if (succeeded && writer->cause) {
        error_set_memory(error);
    }
    char *text = succeeded && !writer->cause ? writer->text : NULL;
    if (!text)
        free(writer->text);
    free(writer);
    return text;
}
