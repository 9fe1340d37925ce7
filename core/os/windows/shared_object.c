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

bool shared_object_imports(SharedObject *library, const char *name)
{
    const char *base = (const char *)library;
    const IMAGE_NT_HEADERS *headers =
        (const void *)(base + ((const IMAGE_DOS_HEADER *)library)->e_lfanew);
    DWORD table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const IMAGE_IMPORT_DESCRIPTOR *dll = (const void *)(base + table);
         table && dll->OriginalFirstThunk; dll++)
        for (const IMAGE_THUNK_DATA *it = (const void *)(base + dll->OriginalFirstThunk);
             it->u1.AddressOfData; it++)
            if (!IMAGE_SNAP_BY_ORDINAL(it->u1.Ordinal) &&
                strcmp(base + it->u1.AddressOfData + offsetof(IMAGE_IMPORT_BY_NAME, Name), name) ==
                    0)
                return true;
    return false;
}

void shared_object_close(SharedObject *library)
{
    FreeLibrary((HMODULE)library);
}
