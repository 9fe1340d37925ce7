#include "frontend/window/recent.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "core/os/whole_file.h"

#include <stdlib.h>
#include <string.h>

static Path list_file(void)
{
    Path state = system_folder(FOLDER_STATE);
    return state.text[0] ? path_join(state.text, "recent.txt") : state;
}

void recent_read(Recent *recent)
{
    Bytes bytes;
    Error ignored;
    recent->count = 0;
    if (!whole_file_read(list_file().text, &bytes, &ignored))
        return;
    for (const char *line = bytes.data; *line && recent->count < MAX_RECENT;) {
        size_t length = strcspn(line, "\r\n");
        str_format(recent->paths[recent->count].text, PATH_SIZE, "%.*s", (int)length, line);
        recent->count += length > 0;
        line += length + (line[length] != '\0');
    }
    free(bytes.data);
}

void recent_add(Recent *recent, const char *path)
{
    if (!*path || strpbrk(path, "\r\n") || !list_file().text[0])
        return;
    char text[(MAX_RECENT + 1) * PATH_SIZE];
    recent_read(recent);
    str_format(text, sizeof text, "%s\n", path);
    for (int i = 0; i < recent->count; i++)
        if (strcmp(recent->paths[i].text, path) != 0)
            str_append(text, sizeof text, "%s\n", recent->paths[i].text);
    Error ignored;
    whole_file_replace(list_file().text, text, &ignored);
    recent_read(recent);
}
