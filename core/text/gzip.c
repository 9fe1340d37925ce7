#include "core/text/gzip.h"

#include <zlib.h>

static const char magic[] = "\x1F\x8B";

typedef struct {
    Stream stream;
    Stream *packed;
    z_stream zlib;
    bool is_between_members;
    unsigned char chunk[1 << 14];
} Gzip;

static bool fetch(Gzip *gzip, Error *error)
{
    size_t count;
    if (!gzip->packed->read(gzip->packed, gzip->chunk, sizeof gzip->chunk, &count, error))
        return false;
    gzip->zlib.next_in = gzip->chunk;
    gzip->zlib.avail_in = (uInt)count;
    gzip->stream.progress = gzip->packed->progress;
    return true;
}

/* A gzip file may be several members in a row, and may be padded after the last. */
static bool gzip_read(Stream *stream, void *out, size_t room, size_t *count, Error *error)
{
    Gzip *gzip = (Gzip *)stream;
    z_stream *zlib = &gzip->zlib;
    zlib->next_out = out;
    zlib->avail_out = (uInt)room;
    while (zlib->avail_out) {
        if (!zlib->avail_in && !fetch(gzip, error))
            return false;
        if (gzip->is_between_members && (!zlib->avail_in || *zlib->next_in != (Bytef)magic[0]))
            break;
        if (gzip->is_between_members)
            inflateReset(zlib);
        int status = inflate(zlib, Z_NO_FLUSH);
        gzip->is_between_members = status == Z_STREAM_END;
        if (status == Z_MEM_ERROR)
            return fail_memory(error);
        if (status != Z_OK && status != Z_STREAM_END)
            return fail(error, "the gzip data is %s",
                        status == Z_BUF_ERROR ? "cut off before its end" : "damaged");
    }
    *count = room - zlib->avail_out;
    return true;
}

static bool gzip_rewind(Stream *stream, Error *error)
{
    Gzip *gzip = (Gzip *)stream;
    gzip->zlib.avail_in = 0;
    gzip->is_between_members = true;
    return gzip->packed->rewind(gzip->packed, error);
}

static void gzip_close(Stream *stream)
{
    Gzip *gzip = (Gzip *)stream;
    inflateEnd(&gzip->zlib);
    stream_close(gzip->packed);
}

Stream *gzip_unpack(Stream *packed, Error *error)
{
    bool is_gzipped, is_read = stream_starts_with(packed, magic, &is_gzipped, error);
    if (is_read && !is_gzipped)
        return packed;
    Stream methods = {gzip_read, gzip_rewind, gzip_close, PROGRESS_UNKNOWN};
    Gzip *gzip = is_read ? stream_new(sizeof *gzip, methods, error) : NULL;
    if (!gzip) {
        stream_close(packed);
        return NULL;
    }
    gzip->packed = packed;
    if (inflateInit2(&gzip->zlib, 16 + MAX_WBITS) == Z_OK)
        return &gzip->stream;
    error_set_memory(error);
    stream_close(&gzip->stream);
    return NULL;
}
