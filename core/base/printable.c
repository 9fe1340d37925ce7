#include "core/base/printable.h"

#include "core/base/str.h"
#include "core/base/utf8.h"

PrintableCharacter printable_next(const char **text)
{
    PrintableCharacter shown = {0};
    uint32_t code = utf8_next(text);
    if (printable_is_control(code))
        str_format(shown.text, sizeof shown.text, "\\x%02x", (unsigned)code);
    else
        utf8_encode(code, shown.text);
    return shown;
}
