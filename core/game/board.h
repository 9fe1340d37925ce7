/* Everything that undo and Restore bring back. A zeroed Board is an absent one. */
#pragma once

#include "core/game/graph.h"
#include "core/game/timeline.h"
#include "core/pattern/pattern.h"

/* Where a board stands with its file. Undo and Restore stay within the same document until they
 * cross a New or a Load, and then the document keeps the file that it was last saved to. */
typedef struct {
    uint64_t id;
    char *path; /* NULL if it has no file */
    uint64_t saved_version;
    int64_t saved_generation;
} Document;

typedef struct {
    Pattern pattern;
    Graph graph;        /* which may reach into the future, after a rewind */
    Timeline *timeline; /* NULL until it has run since the last edit */
    Document document;
    uint64_t version; /* differs between boards unless one only grew out of the other by running */
    uint64_t drawn_version; /* of the last change made by hand */
    bool has_run;           /* since it was made, loaded or cleared */
} Board;

bool board_copy(Board *copy, const Board *board, Error *error);
void board_free(Board *board);

/* Gives up the past and the future, which a change has made untrue. */
void board_forget_timeline(Board *board);

/* Frees the board's world and takes another. */
void board_set_world(Board *board, World *world);
bool board_set_path(Board *board, const char *path, Error *error);

void board_mark_saved(Board *board);

/* Whether it cannot be had again by running what was last made, loaded or saved. */
bool board_is_modified(const Board *board);
bool board_has_unsaved_drawing(const Board *board);

/* For a board that takes the place of another: if both are of one document, it gets the news. */
void board_take_over(Board *board, Board *predecessor);
