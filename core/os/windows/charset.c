#include "core/os/charset.h"

#include "core/os/windows/wide.h"

#include <stdlib.h>

struct Charset {
    Encoding encoding;
};

Charset *charset_open(Encoding encoding, Error *error)
{
    Charset *charset = malloc(sizeof *charset);
    if (charset)
        charset->encoding = encoding;
    else
        error_set_memory(error);
    return charset;
}

void charset_close(Charset *charset)
{
    free(charset);
}

static size_t from_wide(const wchar_t *wide, size_t count, char *out)
{
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, out,
                                       (int)count * CHARSET_GROWTH, NULL, NULL);
}

size_t charset_decode(Charset *charset, char *bytes, size_t size, char *out)
{
    size_t written = 0;
    if (charset->encoding == ENCODING_WINDOWS_1252) {
        for (size_t i = 0; i < size; i++) {
            wchar_t wide = 0xFFFD;
            MultiByteToWideChar(1252, 0, bytes + i, 1, &wide, 1);
            written += from_wide(&wide, 1, out + written);
        }
        return written;
    }
    if (charset->encoding == ENCODING_UTF16BE)
        _swab(bytes, bytes, (int)size);
    written = from_wide((const wchar_t *)(void *)bytes, size / 2, out);
    return written + (size % 2 ? from_wide(L"\xFFFD", 1, out + written) : 0);
}

uint32_t charset_fold(uint32_t character)
{
    wchar_t text[] = {(wchar_t)character, L'\0'};
    return character <= 0xFFFF ? *CharLowerW(CharUpperW(text)) : character;
}
