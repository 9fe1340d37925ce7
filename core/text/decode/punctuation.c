#include "core/text/decode/punctuation.h"

#include "core/base/str.h"

#include <string.h>

static const struct {
    const char *fancy, *plain;
} marks[] = {
    {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, /* spaces that do not break, or are thin */
    {"\u200B", ""},  {"\uFEFF", ""},  {"\u00AD", ""},  /* invisible ones, and the soft hyphen */
    {"“", "\""},     {"”", "\""},     {"‘", "'"},      {"’", "'"}, {"−", "-"}, {"…", "..."},
};

bool punctuation_take(const char **in, char **out)
{
    for (int i = 0; **in & 0x80 && i < LENGTH(marks); i++) {
        const char *rest = str_after_nocase(*in, marks[i].fancy);
        if (rest) {
            size_t length = strlen(marks[i].plain);
            *out = (char *)memcpy(*out, marks[i].plain, length) + length;
            *in = rest;
            return true;
        }
    }
    return false;
}

void punctuation_make_plain(char *text)
{
    char *out = text;
    for (const char *in = text; *in;)
        if (!punctuation_take(&in, &out))
            *out++ = *in++;
    *out = '\0';
}
