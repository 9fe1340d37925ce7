#include "frontend/launch/print.h"

#include "core/base/path.h"
#include "core/base/printable.h"
#include "core/base/str.h"

#include <stdarg.h>
#include <string.h>

enum { LINE_SIZE = 2 * PATH_SIZE };

void print_line(FILE *stream, const char *format, ...)
{
    char line[LINE_SIZE], shown[4 * LINE_SIZE] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t used = 0;
    for (const char *at = line; *at; used += strlen(shown + used))
        str_copy(shown + used, sizeof shown - used, printable_next(&at).text);
    fprintf(stream, "%s\n", shown); /* in one call, so that threads do not mix their lines */
}

void print_lines(FILE *stream, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        print_line(stream, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
    }
}
