/* Bytes that can be read from their start more than once: a file, memory, or what another stream
 * unpacks to. */
#pragma once

#include "core/base/task.h"

typedef struct Stream Stream;

/* Each kind of stream has this as its first member. */
struct Stream {
    /* Gives fewer bytes than there is room for only at the end. */
    bool (*read)(Stream *stream, void *out, size_t room, size_t *count, Error *error);
    bool (*rewind)(Stream *stream, Error *error);
    void (*close)(Stream *stream);
    double progress; /* the share that has been read, or PROGRESS_UNKNOWN */
};

/* The most that Life unpacks from one file. */
enum { MAX_UNPACKED = 1 << 30 };

/* Returns false. */
bool stream_too_large(Error *error);

/* "-" is standard input. That, like any pipe, can be rewound only while it is within this limit. */
enum { MAX_REWOUND_PIPE_MB = 32 };
Stream *stream_open(const char *path, Error *error);

/* What messages call the file at a path. */
const char *stream_name(const char *path);

/* The bytes must outlast it. */
Stream *stream_from_memory(const void *bytes, size_t size, Error *error);

/* Takes NULL too. */
void stream_close(Stream *stream);

/* Looks at the start of a stream, which must not have been read, and goes back there. */
bool stream_starts_with(Stream *stream, const char *magic, bool *does, Error *error);

/* Zeroed memory for a kind of stream, with `methods` at its start. */
void *stream_new(size_t size, Stream methods, Error *error);
