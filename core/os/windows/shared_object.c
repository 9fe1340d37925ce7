#include "core/os/shared_object.h"

#include "core/os/file.h"
#include "core/os/windows/wide.h"

#include <string.h>

SharedObject *shared_object_open(const char *path, Error *error)
{
    /* Without this, a broken DLL puts up a message box. */
    DWORD mode;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode);
    HMODULE handle =
        LoadLibraryExW(wide_path(file_absolute(path).text).text, NULL,
                       LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!handle)
        error_set(error, "cannot be loaded: %s", wide_last_error().text);
    SetThreadErrorMode(mode, NULL);
    return (SharedObject *)handle;
}

const void *shared_object_symbol(SharedObject *library, const char *name)
{
    FARPROC address = GetProcAddress((HMODULE)library, name);
    const void *symbol;
    memcpy(&symbol, &address, sizeof symbol);
    return symbol;
}

void shared_object_close(SharedObject *library)
{
    FreeLibrary((HMODULE)library);
}
