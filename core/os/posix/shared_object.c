#include "core/os/shared_object.h"

#include "core/base/str.h"

#include <dlfcn.h>

SharedObject *shared_object_open(const char *path, Error *error)
{
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        const char *reason = dlerror();
        const char *after_path = str_after_nocase(reason, path);
        error_set(error, "cannot be loaded%s%s", after_path ? "" : ": ",
                  after_path ? after_path : reason);
    }
    return handle;
}

const void *shared_object_symbol(SharedObject *library, const char *name)
{
    return dlsym(library, name);
}

void shared_object_close(SharedObject *library)
{
    dlclose(library);
}
