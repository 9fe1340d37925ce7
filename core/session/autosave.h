/* Keeps a game's unsaved work in an autosave folder. These are for the game's thread; the writing
 * is done on another, from a copy. Start from zeroes. */
#pragma once

#include "core/game/game.h"
#include "core/os/thread.h"
#include "core/session/autosave_folder.h"

typedef struct {
    AutosaveFolder folder;
    uint64_t version;   /* of the board that is there, or on its way; 0 if none is */
    uint64_t rule_hash; /* of its notation, which a reload may change without an edit */
    int64_t generation;
    double due; /* when to write next; 0 while there is nothing to write */
    bool has_complained;

    /* The writer's, until it is done. */
    Thread *writer;
    Board copy;
    Origin origin;
    Task task;
    double seconds;
    bool is_saved;
    atomic_bool is_done, is_cancelled;
} Autosave;

/* Does what is due. Returns the seconds until there is more to do, or WAIT_FOREVER. */
double autosave_tend(Autosave *autosave, Game *game, Task *task);

/* Makes what is waiting due now, ahead of long work. */
void autosave_hurry(Autosave *autosave);

/* Loads what another window has left in an autosave folder, and takes that over. */
bool autosave_recover(Autosave *autosave, Game *game, const char *path, Overrides overrides,
                      Task *task);

/* For an orderly end, at which the player has been asked about saving. */
void autosave_end(Autosave *autosave);

/* For an end at which nobody could be asked: brings the folder up to date, and leaves it there. */
void autosave_leave(Autosave *autosave, Game *game, Task *task);
