/* A small torus in a plain array, on which the obvious form of a rule can be played. */
#pragma once

#include "tests/support/fixtures.h"

/* Half of this is even, so that a cell's coordinates have the same parity here and in a world. */
enum { FIELD_SIDE = 40 };

typedef struct {
    uint8_t cells[FIELD_SIDE][FIELD_SIDE];
    int generation;
} Field;

typedef uint8_t Reference(const Field *field, int x, int y, const void *data);

uint8_t field_at(const Field *field, int x, int y);

/* In the middle square of this side, half the cells get a state from 1 up. */
Field field_soup(int side, int states, uint64_t seed);

void field_step(Field *field, Reference *reference, const void *data);

/* The same cells on any grid, centred, and at the same generation. */
World *field_world(const Field *field, const char *rule, Grid grid);

/* At each generation, the world's cells are the reference's, have changed, and are not all dead. */
void assert_plays_like(Field field, const char *rule, int generations, Reference *reference,
                       const void *data);

static const Grid field_torus = {FIELD_SIDE, FIELD_SIDE, .wraps = true};
