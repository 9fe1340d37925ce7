/* Undoes what word processors and web pages do to spaces, quotes, dots and minus signs. */
#pragma once

#include <stdbool.h>

/* If such a character is at *in, copies its plain form, which is no longer, and moves both on. */
bool punctuation_take(const char **in, char **out);

/* The same for a whole text, in place. */
void punctuation_make_plain(char *text);
