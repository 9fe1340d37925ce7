#include "frontend/window/common/build_digest.h"

#include "core/base/str.h"

/* The lines that quote the source need a font of fixed width, and are left out. */
void build_digest(const BuildReport *report, const char *wanted, int limit, char *text, size_t size)
{
    text[0] = '\0';
    for (const char *rest = report->build.compiler.output; *rest && limit;) {
        Path line;
        size_t length = strcspn(rest, "\n");
        str_format(line.text, PATH_SIZE, "%.*s", (int)length, rest);
        rest += length + (rest[length] != '\0');
        const char *from_name = strstr(line.text, path_name(report->source.text));
        if (line.text[0] != ' ' && strstr(line.text, wanted)) {
            str_append(text, size, "%s%s", text[0] ? "\n" : "", from_name ? from_name : line.text);
            limit--;
        }
    }
}
