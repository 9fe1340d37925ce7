/* Writes cells into a world a run at a time, gathering them into blocks on the way. */
#pragma once

#include "core/world/world.h"

enum { PEN_SLOTS = 1024 };

typedef struct PenSlot PenSlot;

typedef struct {
    World *world;
    Count outside; /* live cells that were left out, because they lie beyond the grid */

    /* Private. */
    Area area;
    int planes;
    PenSlot *slots[PEN_SLOTS];
} Pen;

void pen_begin(Pen *pen, World *world);

/* Sets `length` cells from (x, y) rightwards. x + length must not overflow. */
bool pen_run(Pen *pen, int64_t x, int64_t y, int64_t length, uint8_t state, Error *error);

/* Sets the 64 cells from (x, y) rightwards that are under `mask`, from a word for each plane. */
bool pen_word(Pen *pen, int64_t x, int64_t y, uint64_t mask, const uint64_t *planes, Error *error);

/* Ends the writing. Only if `succeeded` is what the pen still holds put into the world. */
bool pen_end(Pen *pen, bool succeeded, Error *error);
