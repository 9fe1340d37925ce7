/* What a file format provides. To add one, define a Format and list it in formats.c. */
#pragma once

#include "core/pattern/loader.h"
#include "core/text/writer.h"

/* How much one line at the start of a file says for a format. */
typedef enum {
    SIGN_NONE,
    SIGN_POSSIBLE, /* it could be part of the cells, if a likely line follows */
    SIGN_LIKELY,   /* it looks like the cells */
    SIGN_CERTAIN,  /* it is the format's header */
} Sign;

typedef struct {
    const char *name, *extension;

    /* `line` has no leading space, and the rest of the text follows it. `is_first` says that only
     * comments and empty lines come before it. */
    Sign (*recognise)(const char *line, bool is_first);

    /* Reads from the start of the file into loader->world. */
    bool (*read)(Loader *loader);

    /* Optional. */
    bool (*write)(Writer *writer, const Pattern *pattern, Task *task);
    bool is_bare; /* it has no place for a rule, a grid, a generation or states above 1 */
} Format;

extern const Format rle_format, macrocell_format, plain_format, life105_format, life106_format,
    mcell_format, apgcode_format;

/* NULL past the end. */
const Format *format_at(int index);

/* By the start of the text, or NULL. The pattern begins at *first_line. */
const Format *format_of_text(const char *text, int64_t *first_line);

/* By the extension, with or without ".gz" after it, or NULL. */
const Format *format_of_name(const char *path);

/* For recognising: where the next line starts, after any spaces; and where this one ends. */
const char *format_next_line(const char *text);
bool format_is_line_end(const char *text);

/* What ends a pattern that has been pasted from somewhere, or is followed by its rule. */
bool format_is_fence(const char *line);

/* A "#N" or "#O" line, or one with the format's tag for comments, for each note. */
void format_write_notes(Writer *writer, const Notes *notes, char comment_tag);

/* A file that is longer could not be read back, with its comments. */
enum { MAX_WRITTEN = (1 << 30) - (32 << 20) };

/* Returns false. */
bool format_too_large(Error *error);
