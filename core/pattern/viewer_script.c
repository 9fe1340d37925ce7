#include "core/pattern/viewer_script.h"

#include "core/base/str.h"

#include <string.h>

static bool is_word(const char *text, size_t length, const char *word)
{
    return length == strlen(word) && str_after_nocase(text, word);
}

const char *viewer_script_adding_cells(const Notes *notes)
{
    static const char *const commands[] = {"PASTE", "RANDOMIZE"};
    bool in_script = false, in_string = false;
    for (const char *note = NULL; (note = notes_next(notes, note));) {
        const char *text = in_script ? note + 1 : strstr(note, "[[");
        for (size_t length; text && *(text = str_skip_space(text)); text += length) {
            length = strcspn(text, " \t");
            for (size_t i = 0; in_script && i < length; i++)
                in_string ^= text[i] == '"';
            if (in_string)
                continue;
            in_script = is_word(text, length, "[[") || (in_script && !is_word(text, length, "]]"));
            for (int i = 0; in_script && i < LENGTH(commands); i++)
                if (is_word(text, length, commands[i]))
                    return commands[i];
        }
    }
    return NULL;
}
