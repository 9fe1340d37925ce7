#include "frontend/window/common/recent.h"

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

static void read_list(Recent *recent)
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

typedef struct {
    Path added;
    Recent recent;
} RecentJob;

static bool update_list(void *own, Task *task)
{
    RecentJob *job = own;
    const char *added = job->added.text;
    read_list(&job->recent);
    if (!*added || strpbrk(added, "\r\n") || !list_file().text[0])
        return true;
    char text[(MAX_RECENT + 1) * PATH_SIZE];
    str_format(text, sizeof text, "%s\n", added);
    for (int i = 0; i < job->recent.count; i++)
        if (strcmp(job->recent.paths[i].text, added) != 0)
            str_append(text, sizeof text, "%s\n", job->recent.paths[i].text);
    whole_file_replace(list_file().text, text, &task->error);
    read_list(&job->recent);
    return true;
}

static void take_list(void *job, void *recent)
{
    *(Recent *)recent = ((const RecentJob *)job)->recent;
}

void recent_update(Recent *recent, Background *background, const char *path)
{
    static const JobKind kind = {sizeof(RecentJob), update_list, take_list, .is_awaited = true};
    background_post(background, &kind, &(RecentJob){.added = path_of(path)}, recent);
}
