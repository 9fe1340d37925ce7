/* The things that a window can ask of its game, as data that can cross to another thread. */
#pragma once

#include "game.h"
#include "pacer.h"

typedef enum {
    REQUEST_NEW,       /* grid; soup if has_soup; rule, or "" for the current one */
    REQUEST_LOAD,      /* text is the path; rule, or "" for the file's; wish */
    REQUEST_LOAD_TEXT, /* the same, but text is the pattern */
    REQUEST_SAVE,      /* text is the path; without one, in place */
    REQUEST_RULE,      /* rule */
    REQUEST_GRID,      /* grid */
    REQUEST_CLEAR,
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
    bool has_soup;
    Soup soup;
    Segment segment;
    int64_t number;
    int threads;
    double speed;
    Catalog *catalog;
} Request;

bool request_perform(const Request *request, Game *game, Pacer *pacer, Task *task);

/* What to tell the player while it takes long: "Loading". */
const char *request_activity(RequestKind kind);
