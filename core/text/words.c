#include "core/text/words.h"

#include "core/base/str.h"
#include "core/base/utf8.h"
#include "core/os/charset.h"

#include <string.h>

static uint32_t next_folded(const char **text)
{
    uint32_t character = utf8_next(text);
    return character < 0x80 ? (uint32_t)str_lower((char)character) : charset_fold(character);
}

static bool starts_with(const char *text, const char *word, const char *end)
{
    while (word < end)
        if (!*text || next_folded(&text) != next_folded(&word))
            return false;
    return true;
}

bool words_are_in(const char *text, const char *query)
{
    while (*(query = str_skip_space(query))) {
        const char *end = query + strcspn(query, " \t"), *rest = text;
        while (*rest && !starts_with(rest, query, end))
            utf8_next(&rest);
        if (!*rest)
            return false;
        query = end;
    }
    return true;
}
