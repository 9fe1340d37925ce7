#include "core/text/decode/decoder.h"

#include "core/base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { DOS_END_MARK = 0x1A };

/* By the BOM, or else by the zero bytes that two ASCII characters have in UTF-16. */
static Encoding encoding_of(const unsigned char *b, size_t size)
{
    if (size >= 2 && b[0] + b[1] == 0xFF + 0xFE)
        return b[0] == 0xFF ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    if (size >= 4 && !b[0] != !b[1] && !b[0] == !b[2] && !b[1] == !b[3])
        return b[0] ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    return ENCODING_WINDOWS_1252;
}

/* Nearly every piece is. The loop has no early exit, so that it is vectorised. */
static bool is_plain_ascii(const char *bytes, size_t size)
{
    unsigned char is_odd = 0;
    for (size_t i = 0; i < size; i++)
        is_odd |= ((signed char)bytes[i] <= 0) | (bytes[i] == DOS_END_MARK);
    return !is_odd;
}

/* How many bytes at the end may belong with those of the next piece. */
static size_t measure_cut(Encoding encoding, const char *bytes, size_t size)
{
    if (encoding == ENCODING_WINDOWS_1252) {
        size_t last = utf8_previous(bytes, size);
        return size - last < DECODER_HELD && !utf8_length(bytes + last) ? size - last : 0;
    }
    size_t whole = size - size % 2;
    bool ends_in_high_surrogate =
        whole && (bytes[whole - (encoding == ENCODING_UTF16LE ? 1 : 2)] & 0xFC) == 0xD8;
    return size % 2 + (ends_in_high_surrogate ? 2 : 0);
}

static bool convert(Encoding encoding, char *bytes, char *out, size_t *size, Error *error)
{
    Charset *charset = NULL;
    char *end = bytes + *size;
    for (*size = 0; bytes < end;) {
        size_t valid = encoding == ENCODING_WINDOWS_1252 ? (size_t)utf8_length(bytes) : 0;
        size_t taken = valid                               ? valid
                       : encoding == ENCODING_WINDOWS_1252 ? 1
                                                           : (size_t)(end - bytes);
        if (!valid && !charset && !(charset = charset_open(encoding, error)))
            return false;
        for (size_t i = 0; i < valid; i++)
            out[(*size)++] = bytes[i];
        if (!valid)
            *size += charset_decode(charset, bytes, taken, out + *size);
        bytes += taken;
    }
    charset_close(charset);
    return true;
}

static bool decode(Decoder *decoder, char *piece, size_t *size, bool is_last, Error *error)
{
    char *bytes = malloc(decoder->held_size + *size + 1);
    if (!bytes)
        return fail_memory(error);
    memcpy(bytes, decoder->held, decoder->held_size);
    memcpy(bytes + decoder->held_size, piece, *size);
    *size += decoder->held_size;
    bytes[*size] = '\0';
    decoder->held_size = is_last ? 0 : measure_cut(decoder->encoding, bytes, *size);
    *size -= decoder->held_size;
    memcpy(decoder->held, bytes + *size, decoder->held_size);
    bool is_done = convert(decoder->encoding, bytes, piece, size, error);
    free(bytes);
    return is_done;
}

/* Zero bytes may pad a file after its end mark. Anywhere else they show that it is not text. */
static bool drop_marks(Decoder *decoder, char *text, size_t *size, size_t from, Error *error)
{
    size_t kept = 0;
    for (size_t i = from; i < *size; i++) {
        if (!text[i] && !decoder->is_padding)
            return fail(error, "this is a binary file, not text");
        decoder->is_padding = !text[i] || text[i] == DOS_END_MARK;
        if (!decoder->is_padding)
            text[kept++] = text[i];
    }
    *size = kept;
    return true;
}

bool decoder_run(Decoder *decoder, char *piece, size_t *size, bool is_last, Error *error)
{
    bool is_first = !decoder->has_begun;
    if (is_first)
        decoder->encoding = encoding_of((const unsigned char *)piece, *size);
    decoder->has_begun = true;
    if (decoder->encoding == ENCODING_WINDOWS_1252 && !decoder->held_size &&
        is_plain_ascii(piece, *size))
        return true;
    if (!decode(decoder, piece, size, is_last, error))
        return false;
    bool has_bom = is_first && *size >= 3 && memcmp(piece, "\xEF\xBB\xBF", 3) == 0;
    return is_plain_ascii(piece, *size) || drop_marks(decoder, piece, size, has_bom ? 3 : 0, error);
}

char *decoder_run_whole(const char *bytes, size_t size, Error *error)
{
    char *text = malloc(DECODER_ROOM(size) + 1);
    if (!text) {
        error_set_memory(error);
        return NULL;
    }
    if (decoder_run(&(Decoder){0}, memcpy(text, bytes, size), &size, true, error)) {
        text[size] = '\0';
        return text;
    }
    free(text);
    return NULL;
}
