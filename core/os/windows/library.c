#include "library.h"

#include "file.h"
#include "wide.h"

#include <string.h>

Library *library_open(const char *path, Error *error)
{
    /* Without this, a broken DLL puts up a message box. */
    DWORD mode;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode);
    HMODULE handle =
        LoadLibraryExW(wide_from(file_absolute(path).text).text, NULL,
                       LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!handle)
        error_set(error, "cannot be loaded: %s", wide_last_error().text);
    SetThreadErrorMode(mode, NULL);
    return (Library *)handle;
}

const void *library_symbol(Library *library, const char *name)
{
    FARPROC address = GetProcAddress((HMODULE)library, name);
    const void *symbol;
    memcpy(&symbol, &address, sizeof symbol);
    return symbol;
}

void library_close(Library *library)
{
    FreeLibrary((HMODULE)library);
}
