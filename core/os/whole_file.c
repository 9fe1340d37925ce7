#include "core/os/whole_file.h"

#include "core/base/str.h"
#include "core/os/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool whole_file_read(const char *path, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    FileInfo info = file_info(path);
    if (info.size > (int64_t)MAX_WHOLE_FILE_MB << 20)
        return fail(error, "%s: it is larger than the limit of %d MB", path, MAX_WHOLE_FILE_MB);
    if (info.exists && !info.is_folder && !info.size) /* opening a pipe would wait for a writer */
        return (bytes->data = calloc(1, 1)) || fail_memory(error);
    FILE *stream = file_open(path, error);
    if (!stream)
        return false;
    bytes->data = malloc((size_t)info.size + 1);
    if (bytes->data) {
        bytes->size = fread(bytes->data, 1, (size_t)info.size, stream);
        bytes->data[bytes->size] = '\0';
    }
    fclose(stream);
    return bytes->data || fail_memory(error);
}

bool whole_file_create(const char *path, const void *data, size_t size, Error *error)
{
    FILE *stream = file_create(path, error);
    if (!stream)
        return false;
    bool is_written = fwrite(data, 1, size, stream) == size;
    if (fclose(stream) == 0 && is_written)
        return true;
    error_set(error, "%s: cannot write it: %s", path, strerror(errno));
    file_remove(path);
    return false;
}

bool whole_file_replace(const char *path, const char *text, Error *error)
{
    Path folder = path_folder(path), draft = whole_file_fresh_name(folder.text, ".tmp");
    if (!folder_make(folder.text, error) ||
        !whole_file_create(draft.text, text, strlen(text), error))
        return false;
    bool is_moved = file_move(draft.text, path, error);
    if (!is_moved)
        file_remove(draft.text);
    return is_moved;
}

Path whole_file_fresh_name(const char *folder, const char *suffix)
{
    char name[64];
    str_format(name, sizeof name, ".life-%016" PRIx64 "%s", system_entropy(), suffix);
    return path_join(folder, name);
}
