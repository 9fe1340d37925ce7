#include "core/base/path.h"

#include "core/base/str.h"

#include <string.h>

#ifdef _WIN32
enum { HAS_DRIVES = true };
#else
enum { HAS_DRIVES = false };
#endif

static bool is_separator(char c)
{
    return c == '/' || (HAS_DRIVES && c == '\\');
}

static size_t root_length(const char *path)
{
    if (HAS_DRIVES && path[0] && path[1] == ':' && is_separator(path[2]))
        return 3;
    return is_separator(path[0]);
}

Path path_of(const char *text)
{
    Path path;
    str_copy(path.text, sizeof path.text, text);
    return path;
}

Path path_join(const char *folder, const char *name)
{
    if (!*folder || path_is_absolute(name))
        return path_of(name);
    Path path;
    const char *separator = is_separator(folder[strlen(folder) - 1]) ? "" : "/";
    str_format(path.text, sizeof path.text, "%s%s%s", folder, separator, name);
    return path;
}

Path path_folder(const char *path)
{
    Path folder = path_of(path);
    size_t length = (size_t)(path_name(folder.text) - folder.text), root = root_length(path);
    while (length > root && is_separator(folder.text[length - 1]))
        length--;
    folder.text[length] = '\0';
    return length ? folder : path_of(".");
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

bool path_is_absolute(const char *path)
{
    return root_length(path) > 0;
}
