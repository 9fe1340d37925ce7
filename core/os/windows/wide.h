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

/* GetLastError, in words. */
Path wide_last_error(void);
