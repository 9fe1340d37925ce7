/* Shared objects and DLLs. */
#pragma once

#include "error.h"

#ifdef _WIN32
#define LIBRARY_SUFFIX ".dll"
#else
#define LIBRARY_SUFFIX ".so"
#endif

typedef struct Library Library;

/* Runs the library's code. `path` must be absolute, so that no search takes place. The error
 * message does not name the file. */
Library *library_open(const char *path, Error *error);
const void *library_symbol(Library *library, const char *name);
void library_close(Library *library);
