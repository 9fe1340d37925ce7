/* Small files, read and written in one piece. */
#pragma once

#include "core/os/file.h"

/* For the caller to free. A zero byte follows the data, and is not counted. */
typedef struct {
    char *data;
    size_t size;
} Bytes;

enum { MAX_WHOLE_FILE_MB = 64 };

bool whole_file_read(const char *path, Bytes *bytes, Error *error);

/* Makes a file that must not exist yet. A failure leaves none. */
bool whole_file_create(const char *path, const void *data, size_t size, Error *error);

/* Puts a text in place in one step, and makes its folder, but does not wait for the disk. */
bool whole_file_replace(const char *path, const char *text, Error *error);

/* A hidden name in a folder that has never been used before. */
Path whole_file_fresh_name(const char *folder, const char *suffix);
