/* A zip archive, read in memory. Nothing in it is ever written to disk. */
#pragma once

#include "core/text/stream.h"

#define ZIP_MAGIC "PK\3\4"

enum { MAX_ZIP_MB = 256 };

typedef struct Zip Zip;

/* Reads the stream to its end. An archive that would unpack to more than MAX_UNPACKED is refused
 * by its table of contents, and no member gives more than that table says. */
Zip *zip_open(Stream *stream, Task *task);
void zip_close(Zip *zip);

/* A member's path, in the order of the archive; NULL past the last. Folders, hidden files and
 * macOS's resource forks are left out. */
const char *zip_name(const Zip *zip, size_t index);

/* The zip must outlast the stream. */
Stream *zip_member(const Zip *zip, size_t index, Error *error);
