/* What the files of the game share: its state, and the steps that every change takes. */
#pragma once

#include "core/game/game.h"
#include "core/game/history.h"

/* Cells that have just been moved. Moving them again starts over from where they came, so that they
 * pass over other cells without harm. It is absent without an origin. */
typedef struct {
    World *origin; /* the board's world before the first move */
    Area from, at;
    Turn turn;
    uint64_t version; /* of the board after the last move */
} Carry;

/* Many changes that share one moment in the history. */
typedef enum { GESTURE_NONE, GESTURE_STROKE, GESTURE_TUNING } Gesture;

struct Game {
    Runtime *runtime;
    GameOptions options;
    Catalog *catalog;        /* the runtime's, when it was last asked for */
    bool has_new_catalog;    /* so boards may have rules that are out of date */
    Rule *latest;            /* the last rule that was looked up in it */
    uint64_t complaint;      /* a hash of why the last reload failed, so as not to repeat that */
    uint64_t spared_version; /* of a board that keeps its old rule rather than lose states */
    Document document;
    Board board;
    Board restore_point; /* absent until the next advance sets it */
    History history;
    Clip clip_start, clip; /* in phase 0, and in its present phase */
    int64_t clip_phase;
    Carry carry;
    bool stops_at_outlook;
    uint64_t last_version;
    bool has_caches; /* leaps may have filled memory with futures since they were last dropped */
    bool running;
    Gesture gesture; /* of which the last change was a part */
};

/* The runtime's latest catalog, which stays valid until the next call. */
const Catalog *game_catalog(Game *game);

/* Keeps the game as it is now for undo. Where there is no undo, it succeeds with NULL. */
bool game_remember(Game *game, const char *label, Moment **moment, Error *error);

/* The same where the board is about to get another world. The moment takes the old one, as a full
 * memory would have no room for a copy. */
bool game_retire_world(Game *game, const char *label, Moment **moment, Error *error);

/* Notes that the board has been edited, and files the moment from before, if there is one. */
void game_commit(Game *game, Moment *before);

/* The same for a change of rule, after which Restore still has the first cells. */
void game_commit_rule(Game *game, Moment *before);

/* Gives a board that is not yet the game's the rule that the game plays, if it has another. */
bool game_impose_rule(Game *game, Board *board, Task *task);

/* Frees all that Undo, Redo and Restore could bring back. */
void game_forget_past(Game *game);

void game_mark_saved(Game *game);

/* The spec for a new world in this game. */
WorldSpec game_spec(Game *game, Rule *rule, Grid grid);

/* Statistics that were given up do not come back. */
bool game_wants_statistics(const Game *game, const Board *board);

/* Moves the board to the engine that suits a pace. True if it has. */
bool game_suit_board(const Game *game, Board *board, Pace pace, Task *task);

/* Takes `world` even on failure, and accepts NULL for one that could not be made. */
bool game_replace_world(Game *game, World *world, const char *label, Error *error);

/* The bytes that the board's timeline may take. */
size_t game_history_share(const Game *game);

/* Advances, and tells the timeline, but neither the graph nor the outlook. */
bool game_advance_to(Game *game, int64_t goal, Pace pace, Task *task);
