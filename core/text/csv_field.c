#include "core/text/csv_field.h"

#include "core/base/printable.h"
#include "core/base/str.h"

#include <string.h>

/* Whether a spreadsheet leaves a field as it is. It would run "=A1", also when written with the
 * full-width signs from U+FF00 on, and take "3-4" for a date. */
static bool is_plain_word(const char *text)
{
    char first = str_lower(text[0]);
    bool is_letter = (first >= 'a' && first <= 'z') ||
                     ((unsigned char)first >= 0x80 && !str_after_nocase(text, "\xEF\xBC"));
    return is_letter && !str_equal_nocase(text, "true") && !str_equal_nocase(text, "false");
}

/* An apostrophe marks what follows as text. Where a spreadsheet parts fields by semicolons or
 * tabs, it sees a new field after each, whatever the quotes say. */
void csv_field_write(Writer *writer, const char *text)
{
    const char *quote = strpbrk(text, ",;\"\t\r\n") ? "\"" : "";
    writer_format(writer, ",%s%s", quote, is_plain_word(text) ? "" : "'");
    while (*text) {
        char first = *text;
        PrintableCharacter shown = printable_next(&text);
        writer_text(writer, first == '"' ? "\"\"" : first == '\t' ? "\t" : shown.text);
        if ((first == ';' || first == '\t') && strspn(text + strspn(text, " \""), "=+-@"))
            writer_text(writer, "'");
    }
    writer_text(writer, quote);
}
