#include "core/text/source.h"

#include "core/base/basics.h"
#include "core/base/utf8.h"
#include "core/os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { CHUNK = 1 << 16, MAX_UNPACKED = 1 << 30 };

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

typedef struct {
    const unsigned char *at;
    size_t left;
} Span;

struct Source {
    FILE *file;
    int64_t size, taken, unpacked_size;
    Span raw, unpacked; /* what has not been used yet, before and after gzip */
    bool begun, gzipped, member_ended;
    z_stream zlib;
    Encoding encoding;
    unsigned char raw_chunk[CHUNK], unpacked_chunk[CHUNK];
};

static Source *allocate(Error *error)
{
    Source *source = calloc(1, sizeof *source);
    if (!source)
        error_set_memory(error);
    return source;
}

Source *source_open(const char *path, Error *error)
{
    Source *source = allocate(error);
    if (!source)
        return NULL;
    bool is_input = strcmp(path, "-") == 0;
    source->file = is_input ? stdin : file_open(path, error);
    source->size = is_input ? 0 : file_info(path).size;
    if (source->file)
        return source;
    free(source);
    return NULL;
}

Source *source_from_memory(const void *bytes, size_t size, Error *error)
{
    Source *source = allocate(error);
    if (source)
        source->raw = (Span){bytes, size};
    return source;
}

void source_close(Source *source)
{
    if (!source)
        return;
    if (source->gzipped)
        inflateEnd(&source->zlib);
    if (source->file && source->file != stdin)
        fclose(source->file);
    free(source);
}

static void skip(Span *span, size_t count)
{
    span->at += count;
    span->left -= count;
}

static bool fetch_raw(Source *source, Error *error)
{
    if (source->raw.left || !source->file)
        return true;
    source->raw = (Span){source->raw_chunk, fread(source->raw_chunk, 1, CHUNK, source->file)};
    source->taken += (int64_t)source->raw.left;
    return !ferror(source->file) || fail(error, "cannot read it: %s", strerror(errno));
}

/* A gzip file may be several members in a row, and may be padded after the last. */
static bool inflate_some(Source *source, unsigned char *out, size_t *room, Error *error)
{
    z_stream *zlib = &source->zlib;
    if (source->member_ended && source->raw.at[0] != 0x1F) {
        skip(&source->raw, source->raw.left);
        return true;
    }
    if (source->member_ended)
        inflateReset(zlib);
    zlib->next_in = source->raw.at;
    zlib->avail_in = (uInt)MIN(source->raw.left, CHUNK);
    zlib->next_out = out;
    zlib->avail_out = (uInt)*room;
    int status = inflate(zlib, Z_NO_FLUSH);
    skip(&source->raw, (size_t)(zlib->next_in - source->raw.at));
    *room = zlib->avail_out;
    source->member_ended = status == Z_STREAM_END;
    if (status == Z_MEM_ERROR)
        return fail_memory(error);
    if (status == Z_BUF_ERROR)
        return fail(error, "the gzip data is cut off before its end");
    return status == Z_OK || status == Z_STREAM_END || fail(error, "the gzip data is damaged");
}

static bool begin(Source *source, Error *error)
{
    source->begun = true;
    if (source->raw.left < 2 || source->raw.at[0] != 0x1F || source->raw.at[1] != 0x8B)
        return true;
    source->gzipped = inflateInit2(&source->zlib, 16 + MAX_WBITS) == Z_OK;
    return source->gzipped || fail_memory(error);
}

/* Tops `unpacked` up to a whole chunk, or to the end of the data. */
static bool fetch_unpacked(Source *source, Error *error)
{
    size_t kept = source->unpacked.left, room = CHUNK - kept;
    if (kept)
        memmove(source->unpacked_chunk, source->unpacked.at, kept);
    while (room) {
        if (!fetch_raw(source, error) || (!source->begun && !begin(source, error)))
            return false;
        unsigned char *out = source->unpacked_chunk + CHUNK - room;
        if (!source->raw.left && (!source->gzipped || source->member_ended))
            break;
        if (!source->gzipped) {
            size_t count = MIN(room, source->raw.left);
            memcpy(out, source->raw.at, count);
            skip(&source->raw, count);
            room -= count;
        } else if (!inflate_some(source, out, &room, error)) {
            return false;
        }
    }
    source->unpacked = (Span){source->unpacked_chunk, CHUNK - room};
    source->unpacked_size += (int64_t)(source->unpacked.left - kept);
    return source->unpacked_size <= MAX_UNPACKED ||
           fail(error, "the file is larger than the limit of 1 GiB, unpacked");
}

/* By the BOM, or else by the zero bytes that two ASCII characters have in UTF-16. */
static Encoding guess_encoding(Span text)
{
    const unsigned char *b = text.at;
    if (text.left >= 2 && b[0] + b[1] == 0xFF + 0xFE)
        return b[0] == 0xFF ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    if (text.left >= 4 && !b[0] != !b[1] && !b[0] == !b[2] && !b[1] == !b[3])
        return b[0] ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    return ENCODING_BYTES;
}

static uint32_t take_unit(Source *source)
{
    const unsigned char *b = source->unpacked.at;
    skip(&source->unpacked, 2);
    return (uint32_t)(source->encoding == ENCODING_UTF16LE ? b[0] | b[1] << 8 : b[1] | b[0] << 8);
}

static size_t decode_utf16(Source *source, char *out, size_t room)
{
    size_t count = 0;
    /* Short of the end of the data, leave enough for a surrogate pair to be seen whole. */
    size_t needed = source->unpacked.left >= 4 ? 4 : 2;
    while (source->unpacked.left >= needed && room - count >= 4) {
        uint32_t code = take_unit(source);
        if (code >> 10 == 0xD800 >> 10 && needed == 4)
            code = 0x10000 + ((code & 0x3FF) << 10 | (take_unit(source) & 0x3FF));
        count += (size_t)utf8_encode(code, out + count);
    }
    return count;
}

bool source_read(Source *source, char *out, size_t room, size_t *count, Task *task)
{
    double progress =
        source->size ? (double)source->taken / (double)source->size : PROGRESS_UNKNOWN;
    if (source->unpacked.left < 4 &&
        (!task_poll(task, progress) || !fetch_unpacked(source, &task->error)))
        return false;
    if (source->encoding == ENCODING_UNKNOWN)
        source->encoding = guess_encoding(source->unpacked);
    if (source->encoding != ENCODING_BYTES) {
        *count = decode_utf16(source, out, room);
        return true;
    }
    *count = MIN(room, source->unpacked.left);
    memcpy(out, source->unpacked.at, *count);
    skip(&source->unpacked, *count);
    return true;
}
