/* What the user opens: a file, some text, a picture, or a zip with patterns and their rules in it.
 */
#pragma once

#include "core/rule/load/rule_source.h"
#include "core/text/reader.h"
#include "core/text/zip.h"

typedef struct {
    const char *name; /* for messages */
    Zip *zip;         /* NULL for anything else, which is one text */
    size_t *members;  /* of the zip, those that hold patterns */
    size_t count;
    bool is_pixels; /* a PNG that carries no pattern. One that does counts as that text */

    /* Private. */
    size_t capacity;
    Stream *stream;
    char *carried;
} Package;

/* `name` is the path, unless there is a `text`. Both must outlast it. Close it in any case. */
bool package_open(Package *package, const char *name, const char *text, Task *task);
void package_close(Package *package);

/* These take the index of a member of the zip. Without one, only one call may be made. */
Stream *package_stream(Package *package, size_t member, Error *error);
Reader *package_reader(Package *package, size_t member, Task *task);

/* The place in a zip from which a rule is looked for. One in the same folder comes first. */
typedef struct {
    const Zip *zip;
    size_t member;
} ZipPlace;

FileFinder package_find_file;
