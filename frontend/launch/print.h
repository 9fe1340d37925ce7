/* The one way for a name, a path or a message to reach a terminal. */
#pragma once

#include "core/base/basics.h"

#include <stdio.h>

/* Prints one line, and ends it. Controls are spelt out, line breaks too, and all is valid UTF-8. */
void print_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for each line of a text. */
void print_lines(FILE *stream, const char *text);
