/* What the caller has to say about how a pattern is loaded. */
#pragma once

#include "core/rule/catalog/catalog.h"
#include "core/world/world.h"

typedef enum { EDGES_WRAP, EDGES_DEAD, EDGES_UNBOUNDED, EDGES_UNSAID } Edges;

/* What the user has asked of the grid, which beats what a file says. */
typedef struct {
    int64_t width, height; /* 0 if unsaid */
    Edges edges;
    Grid usual; /* a finite grid, for what neither the user nor the file has said */
} GridWish;

Grid grid_wish_apply(GridWish wish, Grid grid);

/* A seed for a random rule, which beats the file's if it is given. */
typedef struct {
    bool is_given;
    uint64_t seed;
} SeedWish;

typedef struct {
    Resources *resources;
    const Catalog *catalog;
    const char *rule; /* beats the file's, if not NULL */
    GridWish grid;
    Engine engine;
    bool is_compact; /* as in WorldSpec; a macrocell file gives a compact world without it */
    bool stats;
    Rule *stand_in; /* if not NULL, the result is a draft, with this rule if its own is missing */
    int choice;     /* which of several patterns, from 1; or 0 for the first, with a warning */
    SeedWish seed;
    Rule *picture_rule; /* optional: for a PNG that carries no pattern, in place of Life */
} LoadOptions;
