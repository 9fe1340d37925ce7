/* UTF-8, the encoding of every string and path in the program. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The bytes in the character at `text`, or 0 if it is not valid UTF-8. */
int utf8_length(const char *text);

/* Moves past one character, and returns it. A byte that is not valid UTF-8 is read as Latin-1. */
uint32_t utf8_next(const char **text);

/* The offset of the character before the one at `offset`, or 0. */
size_t utf8_previous(const char *text, size_t offset);

/* Returns the number of bytes written. */
int utf8_encode(uint32_t code, char out[4]);
