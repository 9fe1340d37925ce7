#include "core/base/utf8.h"

#include <stdbool.h>

static bool continues(char byte)
{
    return (byte & 0xC0) == 0x80;
}

int utf8_length(const char *text)
{
    unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (int i = 1; i < length; i++)
        if (!continues(text[i]))
            return 0;
    unsigned char second = (unsigned char)text[1];
    bool is_overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    bool is_surrogate = lead == 0xED && second >= 0xA0;
    return is_overlong || is_surrogate || (lead == 0xF4 && second >= 0x90) ? 0 : length;
}

uint32_t utf8_next(const char **text)
{
    int length = utf8_length(*text);
    uint32_t code = (unsigned char)*(*text)++;
    if (length > 1)
        code &= 0x7FU >> length;
    for (int i = 1; i < length; i++)
        code = code << 6 | (*(*text)++ & 0x3F);
    return code;
}

size_t utf8_previous(const char *text, size_t offset)
{
    while (offset > 0 && continues(text[--offset])) {
    }
    return offset;
}

int utf8_encode(uint32_t code, char out[4])
{
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    int length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(leads[length] | code);
    return length;
}
