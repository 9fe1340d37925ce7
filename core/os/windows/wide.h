/* Between the program's UTF-8 and the UTF-16 that Windows speaks. */
#pragma once

#include "core/base/path.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct {
    wchar_t text[PATH_SIZE];
} Wide;

Wide wide_from(const char *text);
Path wide_to_path(const wchar_t *text);

/* For a file's name. One that is too long for the usual form gets the \\?\ form. */
Wide wide_path(const char *path);

/* A file or folder, only to ask about. The caller closes it, unless it is INVALID_HANDLE_VALUE. */
HANDLE wide_open_to_ask(const char *path);

/* GetLastError, in words. */
Path wide_last_error(void);
