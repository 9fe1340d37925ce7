/* What a file format provides. To add one, define a Format and list it in formats.c. */
#pragma once

#include "core/pattern/loader.h"
#include "core/text/decode/lines.h"
#include "core/text/writer.h"

/* How much a line says for a format, in a text that has no header. */
typedef enum {
    SIGN_NONE,
    SIGN_POSSIBLE, /* it could be part of the cells, if a likely line follows */
    SIGN_LIKELY,   /* it looks like the cells */
} Sign;

typedef struct {
    const char *name;
    const char *extension; /* optional */
    Layout layout;

    /* Optional. `line` is as for Layout.starts. `is_first` says that only comments and empty lines
     * come before it. */
    Sign (*recognise)(const char *line, bool is_first);

    /* Reads the lines of one pattern into loader->world. */
    bool (*read)(Loader *loader);

    /* Optional. */
    bool (*write)(Writer *writer, const Pattern *pattern, Task *task);
    bool is_bare; /* it has no place for a rule, a grid, a generation or states above 1 */
} Format;

extern const Format rle_format, macrocell_format, plain_format, life105_format, life106_format,
    mcell_format, apgcode_format, dblife_format, binary_rows_format;

enum { FORMAT_COUNT = 9 };

/* NULL past the end. */
const Format *format_at(int index);

/* The one place that picks a format by content. It leaves the reader at its start. NULL, with the
 * task's error set, if the text is no pattern. */
const Format *format_of_text(Reader *reader, Opening *opening, Task *task);

/* By the extension, with or without ".gz" after it, or NULL. */
const Format *format_of_name(const char *path);

/* A "#N" or "#O" line, or one with the format's tag for comments, for each note. */
void format_write_notes(Writer *writer, const Notes *notes, char comment_tag);

/* A file that is longer could not be read back, with its comments. */
enum { MAX_WRITTEN = MAX_UNPACKED - (32 << 20) };

/* Returns false. */
bool format_too_large(Error *error);
