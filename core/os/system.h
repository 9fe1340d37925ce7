/* Facts about the machine, the user and the running program. */
#pragma once

#include "core/base/error.h"
#include "core/base/path.h"

#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define PROGRAM_SUFFIX ".exe"
#define PATH_LIST_SEPARATOR ";"
#else
#define PROGRAM_SUFFIX ""
#define PATH_LIST_SEPARATOR ":"
#endif

/* Seconds on a clock that never goes back. */
double system_clock(void);

/* A number that differs from call to call and from run to run. */
uint64_t system_entropy(void);

/* The cores that this process may use. */
int system_cores(void);

/* Has a signal call `handler` each time, and cut short any wait for input. */
void system_catch_signal(int number, void (*handler)(int number));

/* An environment variable, or "" if it is not set. */
Path system_variable(const char *name);

/* The running program's file. */
Path system_program(void);

typedef enum {
    FOLDER_HOME,
    FOLDER_TEMPORARY,
    FOLDER_CONFIG,
    FOLDER_DATA,
    FOLDER_STATE,
    FOLDER_CACHE
} UserFolder;

/* The user's home or temporary folder; or else Life's own folder of that kind, which may not exist
 * yet. "" if unknown. */
Path system_folder(UserFolder which);

/* Zeroed memory straight from the system, for large tables that are read at random. It takes up
 * room only once it is touched, in huge pages where there are any. NULL on failure. */
void *system_pages_new(size_t size);
void system_pages_free(void *pages, size_t size);

/* Makes any use of some whole pages of those a crash. */
bool system_pages_forbid(void *pages, size_t size);

/* Makes all of those executable, and no longer writable. False if the system does not allow it. */
bool system_pages_make_code(void *pages, size_t size);

/* Like realloc, and the added part is zeroed. */
void *system_pages_grow(void *pages, size_t old_size, size_t new_size);
