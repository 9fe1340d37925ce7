#include "core/pattern/added_folders.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "core/os/whole_file.h"
#include "core/text/decode/lines.h"
#include "core/text/writer.h"

#include <stdlib.h>

static Path list_file(void)
{
    Path data = system_folder(FOLDER_DATA);
    return data.text[0] ? path_join(data.text, "pattern-folders.txt") : data;
}

static bool read_list(void (*found)(void *context, const char *folder), void *context, Error *error)
{
    Bytes bytes;
    if (!file_info(list_file().text).exists)
        return true;
    if (!whole_file_read(list_file().text, &bytes, error))
        return false;
    for (const char *line = bytes.data; *line; line = line_after(line)) {
        Path folder;
        str_format(folder.text, PATH_SIZE, "%.*s", (int)line_length(line), line);
        if (folder.text[0])
            found(context, folder.text);
    }
    free(bytes.data);
    return true;
}

void added_folders_visit(void (*found)(void *context, const char *folder), void *context)
{
    read_list(found, context, &(Error){0});
}

typedef struct {
    Writer *writer;
    const char *left_out;
} Rewriting;

static void write_line(void *context, const char *folder)
{
    const Rewriting *rewriting = context;
    if (strcmp(folder, rewriting->left_out) == 0)
        return;
    writer_text(rewriting->writer, folder);
    writer_text(rewriting->writer, "\n");
}

bool added_folders_set(const char *folder, bool is_added, Error *error)
{
    if (folder[line_length(folder)])
        return fail(error, "a folder with a line break in its name cannot be added");
    if (!list_file().text[0])
        return fail(error, "there is no home folder to keep the list of folders in");
    Writer *writer = folder_make(path_folder(list_file().text).text, error)
                         ? writer_open(list_file().text, error)
                         : NULL;
    if (!writer)
        return false;
    bool is_read = read_list(write_line, &(Rewriting){writer, folder}, error);
    if (is_added)
        write_line(&(Rewriting){writer, ""}, folder);
    return writer_close(writer, is_read, error);
}
