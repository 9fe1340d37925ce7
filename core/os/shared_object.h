/* Shared objects and DLLs. */
#pragma once

#include "core/base/error.h"

#ifdef _WIN32
#define SHARED_OBJECT_SUFFIX ".dll"
#else
#define SHARED_OBJECT_SUFFIX ".so"
#endif

typedef struct SharedObject SharedObject;

/* Runs the library's code. `path` must be absolute, so that no search takes place. The error
 * message does not name the file. */
SharedObject *shared_object_open(const char *path, Error *error);
const void *shared_object_symbol(SharedObject *library, const char *name);

/* Whether its code refers to a function of that name in another library. */
bool shared_object_imports(SharedObject *library, const char *name);

void shared_object_close(SharedObject *library);
