/* The one place where bytes become text. They may be UTF-16, or UTF-8 with Windows-1252 (which
 * includes Latin-1) in it. What comes out is valid UTF-8, without zero bytes, a BOM or DOS's end
 * mark. Line ends stay as they are. */
#pragma once

#include "core/os/charset.h"

enum { DECODER_HELD = 4 };

/* Start from zeroes. */
typedef struct {
    bool has_begun, is_padding;
    Encoding encoding;
    char held[DECODER_HELD]; /* the start of a character that the last piece has cut */
    size_t held_size;
} Decoder;

/* The room that a piece of `size` bytes needs. */
#define DECODER_ROOM(size) (((size) + DECODER_HELD) * CHARSET_GROWTH)

/* Decodes the next piece in place. The first has at least four bytes, unless it is the last. */
bool decoder_run(Decoder *decoder, char *piece, size_t *size, bool is_last, Error *error);

/* The same for all of a text at once. The caller frees the result. */
char *decoder_run_whole(const char *bytes, size_t size, Error *error);
