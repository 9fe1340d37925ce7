/* The things that a window can ask of its game, as data that can cross to another thread. */
#pragma once

#include "autosave.h"
#include "pacer.h"

typedef enum {
    REQUEST_NEW,       /* grid; soup if has_soup; rule, or "" for the current one */
    REQUEST_LOAD,      /* text is the path; rule, or "" for the file's; wish; is_copy */
    REQUEST_LOAD_TEXT, /* the same, but text is the pattern */
    REQUEST_RECOVER,   /* the same, but text is a shelter */
    REQUEST_SAVE,      /* text is the path; without one, in place */
    REQUEST_RULE,      /* rule */
    REQUEST_GRID,      /* grid */
    REQUEST_CLEAR,
    REQUEST_NOTES, /* notes */
    REQUEST_PAINT, /* segment */
    REQUEST_TOGGLE_RUNNING,
    REQUEST_TOGGLE_HYPERSPEED,
    REQUEST_STEP,
    REQUEST_GO_TO, /* number is the generation */
    REQUEST_RESTORE,
    REQUEST_UNDO,
    REQUEST_REDO,

    /* These do not touch the board. */
    REQUEST_SPEED,   /* speed */
    REQUEST_LIMITS,  /* threads; number is memory_mb */
    REQUEST_CATALOG, /* catalog */
} RequestKind;

typedef struct {
    RequestKind kind;
    const char *text;
    char rule[RULE_NAME_SIZE];
    Grid grid;
    GridWish wish;
    bool is_copy, has_soup;
    Soup soup;
    Segment segment;
    int64_t number;
    int threads;
    double speed;
    Catalog *catalog;
    Notes notes;
} Request;

/* What requests act on. */
typedef struct {
    Game *game;
    Pacer pacer;
    Autosave autosave;
} Table;

bool request_perform(const Request *request, Table *table, Task *task);

/* What to tell the player while it takes long: "Loading". */
const char *request_activity(RequestKind kind);
