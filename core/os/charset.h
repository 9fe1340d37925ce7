/* What the system knows of characters: their case, and other encodings than UTF-8. */
#pragma once

#include "core/base/error.h"

#include <stdint.h>

typedef enum { ENCODING_WINDOWS_1252, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

/* The most bytes of UTF-8 that one byte of any of these can turn into. */
enum { CHARSET_GROWTH = 3 };

typedef struct Charset Charset;

Charset *charset_open(Encoding encoding, Error *error);
void charset_close(Charset *charset);

/* Returns the size of the result. What is no whole character becomes U+FFFD. `bytes` is aligned as
 * by malloc if it is UTF-16, and may be left changed. */
size_t charset_decode(Charset *charset, char *bytes, size_t size, char *out);

/* The same for every case of a letter. It goes by way of the capital, as Greek has two small
 * sigmas.
 */
uint32_t charset_fold(uint32_t character);
