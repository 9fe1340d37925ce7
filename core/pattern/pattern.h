/* Pattern files. */
#pragma once

#include "core/pattern/notes.h"
#include "core/rule/catalog/catalog.h"
#include "core/world/world.h"

/* What a file that names no rule means, in every format. */
#define DEFAULT_RULE "B3/S23"

typedef struct {
    World *world;
    Notes notes;
} Pattern;

void pattern_free(Pattern *pattern);

typedef enum { EDGES_WRAP, EDGES_DEAD, EDGES_UNBOUNDED, EDGES_UNSAID } Edges;

/* What the user has asked of the grid, which beats what a file says. */
typedef struct {
    int64_t width, height; /* 0 if unsaid */
    Edges edges;
    Grid usual; /* a finite grid, for what neither the user nor the file has said */
} GridWish;

Grid grid_wish_apply(GridWish wish, Grid grid);

typedef struct {
    Resources *resources;
    const Catalog *catalog;
    const char *rule; /* beats the file's, if not NULL */
    GridWish grid;
    Engine engine;
    bool any_engine; /* a format may use the engine that suits it instead */
    bool stats;
    Rule *stand_in; /* if not NULL, the result is a draft, with this rule if its own is missing */
} LoadOptions;

/* Tells the format by the content. "-" is standard input. Errors start with "path:line: ". */
bool pattern_load(const char *path, const LoadOptions *options, Pattern *pattern, Task *task);

/* The same from memory, with `name` for messages. */
bool pattern_parse(const char *name, const char *text, const LoadOptions *options, Pattern *pattern,
                   Task *task);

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

/* As RLE, for the caller to free. */
char *pattern_print(const Pattern *pattern, Task *task);
