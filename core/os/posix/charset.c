#include "core/os/charset.h"

#include <iconv.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

struct Charset {
    iconv_t converter;
    size_t unit_size;
};

Charset *charset_open(Encoding encoding, Error *error)
{
    static const char *const names[] = {"WINDOWS-1252", "UTF-16LE", "UTF-16BE"};
    Charset *charset = malloc(sizeof *charset);
    if (!charset) {
        error_set_memory(error);
        return NULL;
    }
    charset->converter = iconv_open("UTF-8", names[encoding]);
    charset->unit_size = encoding == ENCODING_WINDOWS_1252 ? 1 : 2;
    if ((intptr_t)charset->converter != -1)
        return charset;
    error_set(error, "the text is in %s, which this system cannot convert", names[encoding]);
    free(charset);
    return NULL;
}

void charset_close(Charset *charset)
{
    if (charset)
        iconv_close(charset->converter);
    free(charset);
}

size_t charset_decode(Charset *charset, char *bytes, size_t size, char *out)
{
    static const char replacement[CHARSET_GROWTH] = {'\xEF', '\xBF', '\xBD'};
    size_t room = size * CHARSET_GROWTH;
    char *end = out;
    while (iconv(charset->converter, &bytes, &size, &end, &room) == (size_t)-1) {
        size_t skipped = MIN(size, charset->unit_size);
        bytes += skipped;
        size -= skipped;
        memcpy(end, replacement, sizeof replacement);
        end += sizeof replacement;
        room -= sizeof replacement;
    }
    return (size_t)(end - out);
}

static locale_t unicode;

static void open_unicode(void)
{
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
}

uint32_t charset_fold(uint32_t character)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_unicode);
    return unicode ? towlower_l(towupper_l(character, unicode), unicode) : character;
}
