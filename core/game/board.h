/* Everything that undo and Restore bring back. A zeroed Board is an absent one. */
#pragma once

#include "core/game/graph.h"
#include "core/game/timeline.h"
#include "core/pattern/pattern.h"

typedef struct {
    Pattern pattern;
    Graph graph;         /* which may reach into the future, after a rewind */
    Timeline *timeline;  /* NULL until it has run since the last edit */
    int64_t played_from; /* with a timeline: the generation of the last thing that can be undone */
    uint64_t version; /* differs between boards unless one only grew out of the other by running */
    uint64_t drawn_version; /* of the last change made by hand */
    bool has_run;           /* since it was made, loaded or cleared */
} Board;

bool board_copy(Board *copy, const Board *board, Error *error);

/* A copy of all but the cells. It takes `world`. */
Board board_with_world(const Board *board, World *world);
void board_free(Board *board);

/* Gives up the past and the future, which a change has made untrue. */
void board_forget_timeline(Board *board);

/* Thins the timeline of a board that is about to be put away for Undo or Redo. */
void board_park_timeline(const Board *board);

/* Frees the board's world and takes another. */
void board_set_world(Board *board, World *world);

/* The same for one that has its cells under another rule, whose graph may have other lines. */
void board_convert(Board *board, World *world);
