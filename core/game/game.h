/* What a player does. The window, the terminal and the tests all drive this, one thread at a time.
 * An action that fails leaves the board as it was, and each edit can be undone. */
#pragma once

#include "core/game/board.h"
#include "core/game/clip.h"
#include "core/game/document.h"
#include "core/game/segment.h"
#include "core/runtime/runtime.h"
#include "core/world/pace.h"
#include "core/world/region.h"
#include "core/world/soup.h"

typedef struct Game Game;

typedef struct {
    bool stats;       /* count births, deaths and ages wherever the engine can */
    bool interactive; /* keep undo, the restore point and the graph */
    Engine engine;
} GameOptions;

/* There is no board until game_new_board or game_load has succeeded. */
Game *game_new(Runtime *runtime, GameOptions options, Error *error);
void game_free(Game *game);
Runtime *game_runtime(const Game *game);

/* If the rule's module has changed in the runtime's catalog, the board goes on under the new code,
 * and so does any board that Undo or Restore brings back. If that code is bad, the old keeps
 * running, with a warning. */
void game_refresh_rule(Game *game, Task *task);

/* Gives up what can be worked out again: some checkpoints, or else the caches. False if there is
 * nothing left of either. */
bool game_drop_spares(Game *game);

/* After ERROR_MEMORY, frees something so that another try may work: its own spares, then those of
 * the runtime's other games, and last its oldest undo steps. False if there is nothing left. */
bool game_make_room(Game *game);

/* Valid until the next action. */
const Board *game_board(const Game *game);

/* These begin the game anew, with nothing to undo. First, with an empty board, or a soup if that is
 * not NULL. */
bool game_new_board(Game *game, const char *rule, Grid grid, const Soup *soup, Task *task);
bool game_new_board_under(Game *game, Rule *rule, Grid grid, const Soup *soup, Task *task);

/* What the user has asked for, which beats what the file says. */
typedef struct {
    const char *rule; /* optional */
    GridWish grid;
    bool is_copy; /* the board does not belong to the file */
    int choice;   /* as in LoadOptions */
    SeedWish seed;
    Rule *picture_rule; /* as in LoadOptions */
} Overrides;

#define NO_OVERRIDES ((Overrides){.grid.edges = EDGES_UNSAID})

bool game_load(Game *game, const char *path, Overrides overrides, Task *task);

/* The same from text, for a board that belongs to no file. */
bool game_load_text(Game *game, const char *text, Overrides overrides, Task *task);

/* Loads work that was never saved, as unsaved work on its origin. */
bool game_recover(Game *game, const char *path, const Origin *origin, Overrides overrides,
                  Task *task);

/* Another game at the same position, without a file or a past. Another thread may take it. */
Game *game_fork(const Game *game, Task *task);

/* The file that the board was loaded from or last saved to. */
const Origin *game_origin(const Game *game);

/* With a NULL path, to that file. Then it fails with ERROR_WOULD_LOSE if the file's format cannot
 * hold all of the board, and with ERROR_FILE_CHANGED if somebody else has written to it since. */
bool game_save(Game *game, const char *path, Task *task);

/* Reads that file again, as a change that can be undone. */
bool game_reload(Game *game, Task *task);

/* Whether the board cannot be had again by running what was last made, loaded or saved. */
bool game_is_modified(const Game *game);
bool game_has_unsaved_drawing(const Game *game);

/* These keep the cells, their ages and the statistics. Cells that no longer fit get a warning. */
bool game_set_rule(Game *game, const char *name, Task *task);
bool game_change_rule(Game *game, Rule *rule, Task *task);
bool game_set_grid(Game *game, Grid grid, Task *task);

/* For a rule that has no meaning on the board's grid. `usual` is as in world_nearest_grid. */
bool game_set_rule_with_grid(Game *game, const char *name, Grid usual, Task *task);

/* Gives the rule other values and another seed. A change that continues the last one, as in a drag
 * of a slider, shares its step of undo. */
bool game_tune(Game *game, const float *values, uint64_t seed, bool continues, Task *task);

bool game_clear(Game *game, Task *task);
bool game_set_notes(Game *game, const Notes *notes, Task *task);

bool game_paint(Game *game, Segment segment, Task *task);

/* Paints the patch of like cells in which a segment starts. If that is in the selection, so it
 * stays. */
bool game_flood(Game *game, Segment start, Area selection, Task *task);

/* Gives each live cell any of the rule's live states, at random. */
bool game_deal_species(Game *game, uint64_t seed, Task *task);

/* On a rectangle of the board. What would end up beyond the grid is refused. Moves that follow one
 * another carry the same cells, and leave those that they pass over as they were. */
bool game_erase(Game *game, Area area, const char *label, Task *task);
bool game_crop(Game *game, Area area, Task *task);
bool game_move(Game *game, Area area, Placement placement, Task *task);
bool game_turn_hexagons(Game *game, Area area, Turn turn, Area *turned, Task *task);
bool game_fill(Game *game, Area area, Soup soup, Task *task); /* whatever the soup's own size */

/* The cells of an area as a draft, as near to (0, 0) and to generation 0 as they play the same. */
World *game_extract(const Game *game, Area area, Task *task);

/* Plays the cells inside an area by themselves, or those outside, and leaves the rest and the round
 * as they are. Cells that leave the area are kept, and it grows to hold them. */
bool game_advance_part(Game *game, Area *area, bool inside, int64_t generations, Task *task);

/* Changes the number and no cell. */
bool game_set_generation(Game *game, int64_t generation, Task *task);

/* The clip is what game_paste lays over the board. It starts with its middle at (0, 0), and moves
 * from there as it is played. Among species, a two-state pattern takes the one that `brush` names.
 */
const Clip *game_clip(const Game *game);
bool game_clip_from_board(Game *game, Area area, Task *task);
bool game_clip_from_pattern(Game *game, const char *path, const char *text, uint8_t brush,
                            Task *task);
bool game_turn_clip(Game *game, Turn turn, Task *task);

/* Its phase is how many generations it has been played for. Below 0, it must be periodic. A
 * step goes on to the next multiple of the rule's period. */
#define MAX_STEP (INT64_C(1) << 48)
bool game_advance_clip(Game *game, int64_t generations, Task *task);
int64_t game_clip_phase(const Game *game);

/* What becomes of the board's cells in the clip's rectangle. */
typedef enum {
    PASTE_OR,   /* they stay, unless a cell of the clip takes their place */
    PASTE_COPY, /* they go */
    PASTE_XOR,  /* they stay, but where they meet a cell of the clip, both go */
    PASTE_AND,  /* only those that meet one stay, and nothing is added */
    PASTE_MODE_COUNT
} PasteMode;

/* With the clip's corner at (x, y). */
bool game_paste(Game *game, int64_t x, int64_t y, PasteMode mode, Task *task);

/* The game does not run by itself, but must know: edits while it runs keep the restore point. */
void game_set_running(Game *game, bool running);
bool game_is_running(const Game *game);

/* On failure the board may have gone part of the way. */
bool game_advance(Game *game, int64_t generations, Pace pace, Task *task);

/* Back to the cells before the first advance after the last load or paused edit. A change of the
 * rule or its values is no such edit, and the cells come back under the new rule. */
bool game_can_restore(const Game *game);
bool game_restore(Game *game, Task *task);

/* Has a running game stop, and go back to, where it dies out, starts to repeat or is won. */
void game_stop_at_outlook(Game *game, bool stops);

/* The generations that the board has been through since its last edit. */
typedef struct {
    int64_t first, last;
} GenerationRange;

GenerationRange game_played(const Game *game);

/* Stops, and goes to the nearest of them, with the statistics as they were. That is no edit. */
bool game_seek(Game *game, int64_t generation, Task *task);

/* Whether going a few generations back takes less than about a second. */
bool game_can_seek_quickly(const Game *game);

/* To any generation since the last change, or to one that is yet to come. */
bool game_go_to(Game *game, int64_t generation, Task *task);

/* The action that would be undone or redone, or NULL. All the generations that have been played
 * since the last action count as one more. */
const char *game_undo_label(const Game *game);
const char *game_redo_label(const Game *game);
bool game_undo(Game *game, Task *task);
void game_redo(Game *game, Task *task);
