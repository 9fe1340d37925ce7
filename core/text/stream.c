#include "core/text/stream.h"

#include "core/base/array.h"
#include "core/os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void *stream_new(size_t size, Stream methods, Error *error)
{
    Stream *stream = calloc(1, size);
    if (stream)
        *stream = methods;
    else
        error_set_memory(error);
    return stream;
}

void stream_close(Stream *stream)
{
    if (stream && stream->close)
        stream->close(stream);
    free(stream);
}

bool stream_too_large(Error *error)
{
    return fail(error, "the file is larger than the limit of 1 GiB, unpacked");
}

bool stream_starts_with(Stream *stream, const char *magic, bool *does, Error *error)
{
    char start[8];
    size_t count, size = MIN(strlen(magic), sizeof start);
    if (!stream->read(stream, start, size, &count, error))
        return false;
    *does = count == size && memcmp(start, magic, size) == 0;
    return stream->rewind(stream, error);
}

typedef struct {
    Stream stream;
    const char *bytes;
    size_t size, position;
} Memory;

static bool memory_read(Stream *stream, void *out, size_t room, size_t *count, Error *error)
{
    (void)error;
    Memory *memory = (Memory *)stream;
    *count = MIN(room, memory->size - memory->position);
    if (*count)
        memcpy(out, memory->bytes + memory->position, *count);
    memory->position += *count;
    return true;
}

static bool memory_rewind(Stream *stream, Error *error)
{
    (void)error;
    ((Memory *)stream)->position = 0;
    return true;
}

Stream *stream_from_memory(const void *bytes, size_t size, Error *error)
{
    Memory *memory = stream_new(
        sizeof *memory, (Stream){memory_read, memory_rewind, NULL, PROGRESS_UNKNOWN}, error);
    if (memory) {
        memory->bytes = bytes;
        memory->size = size;
    }
    return (Stream *)memory;
}

typedef struct {
    Stream stream;
    FILE *file;
    int64_t size;    /* 0 for a pipe */
    size_t position; /* of the next byte to give */
    char *kept;      /* all that has come through a pipe, unless that is too much */
    size_t kept_size, kept_capacity;
} File;

static bool file_read(Stream *stream, void *out, size_t room, size_t *count, Error *error)
{
    File *file = (File *)stream;
    *count = feof(file->file) ? 0 : fread(out, 1, room, file->file);
    file->position += *count;
    if (file->size)
        stream->progress = MIN((double)file->position / (double)file->size, 1);
    return !ferror(file->file) || fail(error, "cannot read it: %s", strerror(errno));
}

static bool file_rewind(Stream *stream, Error *error)
{
    File *file = (File *)stream;
    file->position = 0;
    return fseek(file->file, 0, SEEK_SET) == 0 ||
           fail(error, "cannot read it: %s", strerror(errno));
}

static bool pipe_read(Stream *stream, void *out, size_t room, size_t *count, Error *error)
{
    File *pipe = (File *)stream;
    size_t old = pipe->position < pipe->kept_size ? MIN(room, pipe->kept_size - pipe->position) : 0;
    if (old)
        memcpy(out, pipe->kept + pipe->position, old);
    pipe->position += old;
    char *fresh = (char *)out + old;
    if (!file_read(stream, fresh, room - old, count, error))
        return false;
    if (*count && pipe->position <= MAX_REWOUND_PIPE_MB << 20) {
        if (!ARRAY_RESERVE(pipe->kept, pipe->kept_capacity, pipe->position))
            return fail_memory(error);
        memcpy(pipe->kept + pipe->kept_size, fresh, *count);
        pipe->kept_size = pipe->position;
    }
    *count += old;
    return true;
}

static bool pipe_rewind(Stream *stream, Error *error)
{
    File *pipe = (File *)stream;
    if (pipe->position > pipe->kept_size)
        return fail(error, "it must be read twice, and past %d MB a pipe cannot be; use a file",
                    MAX_REWOUND_PIPE_MB);
    pipe->position = 0;
    return true;
}

static void file_close(Stream *stream)
{
    File *file = (File *)stream;
    if (file->file && file->file != stdin)
        fclose(file->file);
    free(file->kept);
}

const char *stream_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

Stream *stream_open(const char *path, Error *error)
{
    bool is_input = strcmp(path, "-") == 0;
    int64_t size = is_input ? 0 : file_info(path).size;
    Stream methods = {size ? file_read : pipe_read, size ? file_rewind : pipe_rewind, file_close,
                      PROGRESS_UNKNOWN};
    File *file = stream_new(sizeof *file, methods, error);
    if (!file)
        return NULL;
    file->size = size;
    file->file = is_input ? stdin : file_open(path, error);
    if (file->file)
        return &file->stream;
    stream_close(&file->stream);
    return NULL;
}
