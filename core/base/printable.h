/* Text from a file or a user, made fit for a terminal or a report. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Whether a character is one that a terminal may obey: C0, DEL or C1. */
static inline bool printable_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

typedef struct {
    char text[8];
} PrintableCharacter;

/* Moves past one character, and gives it in valid UTF-8. A control is spelt out, as in \x1b. */
PrintableCharacter printable_next(const char **text);
