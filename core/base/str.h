/* Strings in fixed buffers. Nothing here depends on the locale. */
#pragma once

#include "core/base/basics.h"

#include <stddef.h>
#include <stdint.h>

/* These cut what does not fit, never inside a UTF-8 character. */
void str_copy(char *buffer, size_t size, const char *text);
void str_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void str_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* A copy for the caller to free, or NULL. */
char *str_duplicate(const char *text);

static inline bool str_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool str_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char str_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

const char *str_skip_space(const char *text);

/* Cuts white space from both ends in place, and returns the new start. */
char *str_trim(char *text);

/* These ignore the case of ASCII letters. */
int str_compare_nocase(const char *a, const char *b);
bool str_equal_nocase(const char *a, const char *b);
bool str_ends_with_nocase(const char *text, const char *suffix);
const char *str_after_nocase(const char *text, const char *prefix); /* NULL without that prefix */
const char *str_find_nocase(const char *text, const char *part);

/* Whether two names differ only in case, spaces and apostrophes. */
bool str_same_name(const char *a, const char *b);

/* How many letters must be added, dropped or changed to turn one short word into the other. */
int str_distance(const char *a, const char *b);

uint64_t str_hash(const char *text);

/* Goes on from an earlier hash, or from 0. */
uint64_t str_hash_more(uint64_t hash, const void *bytes, size_t size);
