#include "core/pattern/format.h"

#include "core/base/basics.h"
#include "core/base/str.h"

/* Where two share an extension or a sign, the first has it. */
const Format *format_at(int index)
{
    static const Format *const formats[FORMAT_COUNT] = {
        &rle_format,   &macrocell_format, &plain_format,  &life106_format,    &life105_format,
        &mcell_format, &apgcode_format,   &dblife_format, &binary_rows_format};
    return index < FORMAT_COUNT ? formats[index] : NULL;
}

const Format *format_of_name(const char *path)
{
    Path name = path_of(strcmp(path, "-") == 0 ? rle_format.extension : path);
    if (str_ends_with_nocase(name.text, ".gz"))
        name.text[strlen(name.text) - strlen(".gz")] = '\0';
    const Format *format;
    for (int i = 0; (format = format_at(i)); i++)
        if (format->extension && str_ends_with_nocase(name.text, format->extension))
            break;
    return format;
}

void format_write_notes(Writer *writer, const Notes *notes, char comment_tag)
{
    for (const char *note = NULL; (note = notes_next(notes, note));) {
        writer_format(writer, "#%c%s", note[0] == NOTE_COMMENT ? comment_tag : note[0],
                      note[1] ? " " : "");
        writer_text(writer, note + 1);
        writer_text(writer, "\n");
    }
}

bool format_too_large(Error *error)
{
    return fail(error, "the pattern is too large for this format; save it as macrocell (.mc)");
}
