#include "core/base/printable.h"
#include "core/base/str.h"
#include "tests/support/test.h"

static const char *const texts[][2] = {
    {"2 × 2 … 😀\\", "2 × 2 … 😀\\"},
    {"\x1B[0m\n\x7F", "\\x1b[0m\\x0a\\x7f"},
    {"\xC2\x9B \x9B", "\\x9b \\x9b"},
    {"Caf\xE9 \xE2\x80", "Café â\\x80"},
    {"\xC0\x9B \xE0\x80\x9B \xF0\x80\x80\x9B",
     "À\\x9b à\\x80\\x9b ð\\x80\\x80\\x9b"},       /* overlong */
    {"\xED\xB0\xB0 \xF4\xB0\xB0\xB0", "í°° ô°°°"}, /* a surrogate, and past U+10FFFF */
};

TEST_EACH(controls_are_spelt_out_and_stray_bytes_are_latin_1, LENGTH(texts))
{
    char shown[100] = "";
    for (const char *at = texts[_i][0]; *at;)
        str_append(shown, sizeof shown, "%s", printable_next(&at).text);
    ck_assert_str_eq(shown, texts[_i][1]);
}
