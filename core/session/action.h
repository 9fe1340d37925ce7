/* Something that can be asked of a game. The table of them is in core/actions. */
#pragma once

#include "core/session/autosave.h"
#include "core/session/frame.h"
#include "core/session/pacer.h"
#include "core/session/value.h"

/* A game, and what keeps it going. Start the rest from zeroes, and a step of 1. */
typedef struct {
    Game *game;
    Pacer pacer;
    Autosave autosave;
} LiveGame;

/* A short step is played so that the graph and the outlook see it; a long one however is quickest.
 */
static inline Pace live_game_pace(const LiveGame *live)
{
    return live->pacer.step < 1024 ? PACE_STEADY : PACE_AUTO;
}

/* One performance of an action. */
typedef struct {
    LiveGame *live;
    Game *game;             /* the live one */
    const Value *arguments; /* of the types that the action takes */
    Value *result;          /* VALUE_NONE to begin with */
    int64_t generation; /* the board's before the first try, which may have gone part of the way */
    Task *task;
} Call;

typedef struct {
    const char *name; /* "edit.crop"; it never changes */
    ValueType takes[MAX_ARGUMENTS];
    Role role;
    const char *activity; /* what to tell the player while it takes long: "Loading" */
    bool (*perform)(const Call *call);

    /* Optional: whether it would do anything to a board like this. That is advice for menus. The
     * action itself must cope in any case, since a frame may be out of date. */
    bool (*is_enabled)(const Frame *frame);

    /* It means the round that the player sees, which a running game has left behind by then. */
    bool means_what_is_shown;
} Action;

enum { CURRENT_GENERATION = -1 };

bool action_is_enabled(const Action *action, const Frame *frame);

/* Checks the arguments and performs the action, at a generation of the board's timeline or at
 * CURRENT_GENERATION. If memory or a rule is lacking, it does what it can about that and tries
 * again. The caller frees the result. */
bool action_perform(const Action *action, const Value *arguments, int64_t generation,
                    LiveGame *live, Value *result, Task *task);
