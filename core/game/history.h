/* Undo and redo. Start from zeroes. */
#pragma once

#include "core/game/board.h"

enum { MAX_UNDO = 1000 };

/* The game as it was before an action, or, on the way to redo, after it. */
typedef struct Moment {
    Board board, restore_point;
    const char *label; /* a string literal, such as "Clear" */
    struct Moment *next;
} Moment;

typedef struct {
    Moment *undo, *redo; /* the nearest first */
} History;

/* `world` stands for the board's, and is taken on success. */
Moment *moment_new(const Board *board, World *world, const Board *restore_point, const char *label,
                   Error *error);
void moment_free(Moment *moment);

/* Takes the moment, and forgets what could have been redone. */
void history_push(History *history, Moment *moment);

/* Exchanges the two boards with the nearest moment of `from`, which goes over to `to`. */
void history_travel(Moment **from, Moment **to, Board *board, Board *restore_point);

/* Frees the nearest moment. */
void history_drop(Moment **from);

/* Frees the furthest moment that is not the last action, if there is one. */
bool history_shed(History *history);
void history_free(History *history);
