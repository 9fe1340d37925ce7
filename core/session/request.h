/* The things that a window can ask of its game, as data that can cross to another thread. */
#pragma once

#include "core/analysis/identify.h"
#include "core/export/image.h"
#include "core/session/autosave.h"
#include "core/session/pacer.h"

typedef enum {

    REQUEST_NEW,       /* grid; soup if has_soup; rule, or "" for the current one */
    REQUEST_LOAD,      /* text is the path; rule, or "" for the file's; wish; is_copy */
    REQUEST_LOAD_TEXT, /* the same, but text is the pattern */
    REQUEST_RECOVER,   /* the same, but text is an autosave folder */

    REQUEST_SAVE,  /* text is the path; without one, in place */
    REQUEST_RULE,  /* rule */
    REQUEST_GRID,  /* grid */
    REQUEST_NOTES, /* notes */
    REQUEST_CLEAR,
    REQUEST_PAINT, /* segment */
    REQUEST_UNDO,
    REQUEST_REDO,

    REQUEST_TOGGLE_RUNNING,
    REQUEST_TOGGLE_HYPERSPEED,
    REQUEST_STEP,
    REQUEST_BACK,
    REQUEST_SEEK,  /* number is the generation */
    REQUEST_GO_TO, /* the same */
    REQUEST_RESTORE,

    /* On `area`. */
    REQUEST_COPY, /* answers with text */
    REQUEST_CUT,  /* the same */
    REQUEST_DELETE,
    REQUEST_CROP,
    REQUEST_MOVE, /* placement */
    REQUEST_FILL, /* soup */

    REQUEST_CLIP_AREA, /* area */
    REQUEST_CLIP_FILE, /* text is the path; the placement's recolor is the brush */
    REQUEST_CLIP_TEXT, /* the same, but text is the pattern */
    REQUEST_CLIP_TURN, /* the placement's turn */
    REQUEST_PASTE,     /* placement */

    REQUEST_IDENTIFY,     /* area, or an empty one for the board; answers with an identity */
    REQUEST_EXPORT_IMAGE, /* text is the path; image */
    REQUEST_EXPORT_CSV,   /* text is the path */

    REQUEST_THUMBNAIL,       /* text is the path; answers with a preview and the same number */
    REQUEST_SPEED,           /* speed */
    REQUEST_LIMITS,          /* threads; number is memory_mb */
    REQUEST_STOP_AT_OUTLOOK, /* number is whether to */
    REQUEST_CATALOG,         /* catalog */
} RequestKind;

typedef enum {
    ROLE_ON_BOARD,
    ROLE_MAKES_BOARD,
    ROLE_SETS_CLIP, /* and answers with its preview */
    ROLE_BACKSTAGE, /* it is not the player's doing, or not to the board */
} RequestRole;

typedef struct {
    RequestKind kind;
    const char *text;
    char rule[RULE_NAME_SIZE];
    Grid grid;
    GridWish wish;
    bool is_copy, has_soup;
    Soup soup;
    Segment segment;
    Area area;
    Placement placement;
    ImageOptions image;
    int64_t number;
    int threads;
    double speed;
    Catalog *catalog;
    Notes notes;
} Request;

/* Whoever takes a part leaves NULL in its place. */
typedef struct {
    char *text;
    Preview *preview;
    Identity *identity;
    bool is_of_area; /* the identity is that of a part of the board */
} Answer;

void answer_free(Answer *answer);

/* What requests act on. */
typedef struct {
    Game *game;
    Pacer pacer;
    Autosave autosave;
} Table;

/* `answer` starts from zeroes. */
bool request_perform(const Request *request, Table *table, Answer *answer, Task *task);

/* What to tell the player while it takes long: "Loading". */
const char *request_activity(RequestKind kind);

RequestRole request_role(RequestKind kind);
