/* What is the same for folders on every system. */
#include "core/os/file.h"

#include <string.h>

bool folder_make(const char *path, Error *error)
{
    if (file_info(path).is_folder)
        return true;
    Path parent = path_folder(path);
    if (strcmp(parent.text, path) != 0 && !folder_make(parent.text, error))
        return false;
    /* Another process may have got there first. */
    return folder_create(path, error) || file_info(path).is_folder;
}
