#include "core/base/str.h"

#include "core/base/basics.h"
#include "core/base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

PRINTF_LIKE(3, 0)
static void print(char *buffer, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(buffer, size, format, arguments);
    if (length < 0 || (size_t)length < size || size < 2)
        return;
    size_t last = utf8_previous(buffer, size - 1);
    if (!utf8_length(buffer + last))
        buffer[last] = '\0';
}

void str_copy(char *buffer, size_t size, const char *text)
{
    str_format(buffer, size, "%s", text);
}

void str_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(buffer, size, format, arguments);
    va_end(arguments);
}

void str_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    print(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

char *str_duplicate(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

const char *str_skip_space(const char *text)
{
    while (str_is_space(*text))
        text++;
    return text;
}

char *str_trim(char *text)
{
    text += str_skip_space(text) - text;
    size_t length = strlen(text);
    while (length && str_is_space(text[length - 1]))
        text[--length] = '\0';
    return text;
}

int str_compare_nocase(const char *a, const char *b)
{
    while (*a && str_lower(*a) == str_lower(*b))
        a++, b++;
    return (unsigned char)str_lower(*a) - (unsigned char)str_lower(*b);
}

bool str_equal_nocase(const char *a, const char *b)
{
    return str_compare_nocase(a, b) == 0;
}

bool str_ends_with_nocase(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && str_equal_nocase(text + length - tail, suffix);
}

const char *str_after_nocase(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (str_lower(*text) != str_lower(*prefix))
            return NULL;
    return text;
}

const char *str_find_nocase(const char *text, const char *part)
{
    while (*text && !str_after_nocase(text, part))
        text++;
    return *text || !*part ? text : NULL;
}

bool str_same_name(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " \t'");
        b += strspn(b, " \t'");
        if (!*a || str_lower(*a) != str_lower(*b))
            return *a == *b;
    }
}

int str_distance(const char *a, const char *b)
{
    enum { LONGEST = 64 };
    int length = (int)MIN(strlen(b), LONGEST);
    int row[LONGEST + 1];
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (str_lower(*a) != str_lower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

uint64_t str_hash(const char *text)
{
    return str_hash_more(0, text, strlen(text));
}

/* FNV-1a. */
uint64_t str_hash_more(uint64_t hash, const void *bytes, size_t size)
{
    hash ^= 0xCBF29CE484222325;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
    return hash;
}
