/* What a world is made from, and the figures that it reports. */
#pragma once

#include "core/rule/rule.h"
#include "core/world/budget.h"
#include "core/world/grid.h"
#include "core/world/pool.h"

typedef struct World World;

/* What worlds run on. It must outlive them. Worlds on different threads may share it. */
typedef struct {
    Budget budget;
    Pool *pool;
} Resources;

/* What the user has asked for. Outside this folder it is only handed on. */
typedef enum { ENGINE_AUTO, ENGINE_TILES, ENGINE_HASHLIFE } Engine;

/* `stats` and `is_compact` are wishes. In the spec that a world gives back, they are facts. */
typedef struct {
    Resources *resources;
    Rule *rule; /* a world holds its own reference */
    Grid grid;
    Engine engine;
    bool stats;      /* count births, deaths and ages, which a compact world cannot */
    bool is_draft;   /* it only holds cells on their way to another grid, and is never advanced */
    bool is_compact; /* store each distinct square once, which needs the unbounded plane */
} WorldSpec;

typedef struct {
    Count population;         /* in every state but 0 */
    Count alive;              /* without a rule's traces */
    Count states[MAX_STATES]; /* by state; dead cells are not counted */
    Area bounds;
    Count blocks; /* how many hold life */
} CellCounts;

/* Totals since the world was made. All zero in a world without statistics. */
typedef struct {
    Count births, deaths;
    int64_t oldest;
} WorldStats;
