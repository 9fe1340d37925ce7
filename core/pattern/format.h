/* What a file format provides. To add one, define a Format and list it in pattern.c. */
#pragma once

#include "loader.h"
#include "writer.h"

/* How much one line at the start of a file says for a format. */
typedef enum {
    SIGN_NONE,
    SIGN_POSSIBLE, /* it could be part of the cells, if a likely line follows */
    SIGN_LIKELY,   /* it looks like the cells */
    SIGN_CERTAIN,  /* it is the format's header */
} Sign;

typedef struct {
    const char *extension;

    /* `line` has no leading space, and ends at a line end or a zero byte. */
    Sign (*recognise)(const char *line);

    /* Reads from the start of the file into loader->world. */
    bool (*read)(Loader *loader);

    bool (*write)(Writer *writer, const Pattern *pattern, Task *task);
} Format;

extern const Format rle_format, macrocell_format;

/* A "#N", "#O" or "#C" line for each note. */
static inline void format_write_notes(Writer *writer, const Notes *notes)
{
    for (const char *note = NULL; (note = notes_next(notes, note));) {
        writer_format(writer, "#%c%s", note[0], note[1] ? " " : "");
        writer_text(writer, note + 1);
        writer_text(writer, "\n");
    }
}
