/* The one way that the core reports failure: a sentence for the user, made where the cause is
 * known. A function that can fail returns false or NULL and fills in the caller's Error. */
#pragma once

#include "core/base/basics.h"

typedef enum {
    ERROR_GENERAL,
    ERROR_MEMORY,
    ERROR_STOPPED,
    ERROR_NO_RULE,
    ERROR_IS_RULE,
    ERROR_TOO_LARGE,
    ERROR_FILE_CHANGED,
    ERROR_WOULD_LOSE,
    ERROR_NEEDS_GRID, /* the rule has no meaning on this grid: see world_nearest_grid */
} ErrorKind;

enum { MESSAGE_SIZE = 1024 };

typedef struct {
    ErrorKind kind;
    char message[MESSAGE_SIZE];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_set_memory(Error *error);

/* Puts "context: " in front of the message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return fail(error, ...);` */
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_memory(error) (error_set_memory(error), false)
