#include "library.h"

#include "str.h"

#include <dlfcn.h>

Library *library_open(const char *path, Error *error)
{
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        const char *reason = dlerror();
        const char *after_path = str_after(reason, path);
        error_set(error, "cannot be loaded%s%s", after_path ? "" : ": ",
                  after_path ? after_path : reason);
    }
    return handle;
}

const void *library_symbol(Library *library, const char *name)
{
    return dlsym(library, name);
}

void library_close(Library *library)
{
    dlclose(library);
}
