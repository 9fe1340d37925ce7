/* The bytes under a Reader: a file or memory, unpacked from gzip and turned from UTF-16 into UTF-8
 * where its first bytes call for that. */
#pragma once

#include "core/base/task.h"

#include <stddef.h>

enum { SOURCE_MIN_READ = 16 };

typedef struct Source Source;

Source *source_open(const char *path, Error *error);
Source *source_from_memory(const void *bytes, size_t size, Error *error);
void source_close(Source *source);

/* Reads some bytes into room for at least SOURCE_MIN_READ. *count is 0 only at the end. */
bool source_read(Source *source, char *out, size_t room, size_t *count, Task *task);
