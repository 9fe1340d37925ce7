#include "core/base/error.h"

#include "core/base/str.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = ERROR_GENERAL;
}

void error_set_memory(Error *error)
{
    error_set(error, "the system is out of memory");
    error->kind = ERROR_MEMORY;
}

void error_prefix(Error *error, const char *format, ...)
{
    Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    str_append(error->message, sizeof error->message, ": %s", cause.message);
}
