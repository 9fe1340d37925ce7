/* Something that can be asked of a game. The table of them is in core/actions. */
#pragma once

#include "core/session/autosave.h"
#include "core/session/frame.h"
#include "core/session/pacer.h"
#include "core/session/value.h"

/* A game, and what keeps it going. Start the rest from zeroes. */
typedef struct {
    Game *game;
    Pacer pacer;
    Autosave autosave;
} Player;

/* One performance of an action. */
typedef struct {
    Player *player;
    Game *game;             /* the player's */
    const Value *arguments; /* of the types that the action takes */
    Value *result;          /* VALUE_NONE to begin with */
    int64_t generation; /* the board's before the first try, which may have gone part of the way */
    Task *task;
} Call;

typedef enum {
    ROLE_OPENS,   /* makes the board */
    ROLE_EDITS,   /* changes it */
    ROLE_PLAYS,   /* moves it through time */
    ROLE_READS,   /* leaves it as it is */
    ROLE_SAVES,   /* likewise, but somebody's work depends on it */
    ROLE_ADJUSTS, /* is about how the game is run, and needs no board */
} Role;

typedef struct {
    const char *name; /* "edit.crop"; it never changes */
    ValueType takes[MAX_ARGUMENTS];
    Role role;
    const char *activity; /* what to tell the player while it takes long: "Loading" */
    bool (*perform)(const Call *call);

    /* Optional: whether it would do anything to a board like this. */
    bool (*is_enabled)(const Frame *frame);

    /* It means the round that the player sees, which a running game has left behind by then. */
    bool means_round_on_show;
} Action;

enum { ROUND_AT_HAND = -1 };

bool action_is_enabled(const Action *action, const Frame *frame);

/* Checks the arguments and performs the action, at a generation of the board's timeline or at
 * ROUND_AT_HAND. If memory or a rule is lacking, it does what it can about that and tries again.
 * The caller frees the result. */
bool action_perform(const Action *action, const Value *arguments, int64_t generation,
                    Player *player, Value *result, Task *task);
