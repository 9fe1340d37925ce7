/* Everything that undo and Restore bring back. A zeroed Board is an absent one. */
#pragma once

#include "graph.h"
#include "pattern.h"

typedef struct {
    Pattern pattern;
    Graph graph;
    char *path;       /* of the file that it was loaded from or saved to, or NULL */
    uint64_t version; /* differs between boards unless one only grew out of the other by running */
    bool has_run;     /* since it was made, loaded or cleared */
} Board;

bool board_copy(Board *copy, const Board *board, Error *error);
void board_free(Board *board);

/* Frees the board's world and takes another. */
void board_set_world(Board *board, World *world);
bool board_set_path(Board *board, const char *path, Error *error);
