#include "core/pattern/format.h"

#include "core/base/basics.h"
#include "core/base/str.h"

/* Where two share an extension, the first is the one that is written. */
enum { FORMAT_COUNT = 7 };

const Format *format_at(int index)
{
    static const Format *const formats[FORMAT_COUNT] = {
        &rle_format,     &macrocell_format, &plain_format,  &life106_format,
        &life105_format, &mcell_format,     &apgcode_format};
    return index < FORMAT_COUNT ? formats[index] : NULL;
}

const char *format_next_line(const char *text)
{
    text += strcspn(text, "\r\n");
    text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != '\0';
    return text + strspn(text, " \t");
}

bool format_is_line_end(const char *text)
{
    return strchr("\r\n", text[strspn(text, " \t")]);
}

bool format_is_fence(const char *line)
{
    return *line == '@' || str_after_nocase(line, "```");
}

/* The first line with at least this sign of a format decides, and the pattern starts with the
 * possible lines that lead up to it. */
static const Format *find_sign(const char *line, Sign wanted, int64_t *first_line)
{
    int64_t possible_from[FORMAT_COUNT] = {0};
    bool is_first = true;
    line += strspn(line, " \t");
    for (int64_t number = 1; *line; number++, line = format_next_line(line)) {
        bool is_content = !strchr("#!\r\n", *line) && !format_is_fence(line);
        const Format *format;
        for (int i = 0; (format = format_at(i)); i++) {
            Sign sign = format->recognise(line, is_first && is_content);
            if (sign == SIGN_NONE || sign == SIGN_CERTAIN || !possible_from[i])
                possible_from[i] = sign == SIGN_NONE ? 0 : number;
            if (sign >= wanted) {
                *first_line = possible_from[i];
                return format;
            }
        }
        is_first = is_first && !is_content;
    }
    return NULL;
}

const Format *format_of_text(const char *text, int64_t *first_line)
{
    const Format *format = find_sign(text, SIGN_CERTAIN, first_line);
    return format ? format : find_sign(text, SIGN_LIKELY, first_line);
}

const Format *format_of_name(const char *path)
{
    Path name = path_of(strcmp(path, "-") == 0 ? rle_format.extension : path);
    if (str_ends_with_nocase(name.text, ".gz"))
        name.text[strlen(name.text) - strlen(".gz")] = '\0';
    const Format *format;
    for (int i = 0; (format = format_at(i)); i++)
        if (str_ends_with_nocase(name.text, format->extension))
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
