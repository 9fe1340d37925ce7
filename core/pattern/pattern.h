/* Pattern files. */
#pragma once

#include "core/pattern/contents.h"
#include "core/pattern/load_options.h"

/* Tells the format by the content. "-" is standard input. Errors start with "path:line: ".
 * Fails with ERROR_IS_RULE if there is a rule and no pattern; see rule_text.h. */
bool pattern_load(const char *path, const LoadOptions *options, Pattern *pattern, Task *task);

/* The same from memory, with `name` for messages. */
bool pattern_parse(const char *name, const char *text, const LoadOptions *options, Pattern *pattern,
                   Task *task);

/* The patterns in a zip or a text. The one at index i is LoadOptions.choice i + 1. */
typedef struct {
    char text[128];
} PatternName;

typedef struct {
    PatternName *names;
    size_t count, capacity;
} PatternList;

/* One of `path` and `text` is NULL. No cells are built, so a listed pattern may fail to load. */
bool pattern_list(const char *path, const char *text, PatternList *list, Task *task);
void pattern_list_free(PatternList *list);

/* Whether pattern_save knows which format this name asks for. */
bool pattern_check_name(const char *path, Error *error);
bool pattern_is_writable_name(const char *path);
bool pattern_is_complete_name(const char *path); /* and that holds any board */

/* Whether a file of this name would keep the rule, the grid and the generation too. */
bool pattern_fits(const char *path, const Pattern *pattern, Error *loss);

/* Whether the name is that of a file that pattern_load can be expected to read. */
bool pattern_is_known_name(const char *path);

/* Replaces the file whole or not at all. The extension picks the format; "-" is RLE on stdout.
 * A format that cannot hold the cells refuses, and one that drops anything else warns. */
bool pattern_save(const char *path, const Pattern *pattern, Task *task);

/* As RLE, for the caller to free. Past `limit` bytes it fails with ERROR_TOO_LARGE. */
char *pattern_print(const Pattern *pattern, size_t limit, Task *task);

/* The same, but a compact world as a macrocell. */
char *pattern_print_compactly(const Pattern *pattern, size_t limit, Task *task);
