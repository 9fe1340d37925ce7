/* The tiles of a world: where they are, who neighbours whom, and which are awake.
 *
 * A tile sleeps while the cells in and around it are what they were two generations ago, because
 * its other phase then already holds the next generation. That covers the empty, the still and
 * period 2. A tile that does not exist is an empty one that sleeps. */
#pragma once

#include "core/world/awake.h"
#include "core/world/tiles/ages.h"

/* Sets of the nine directions have a bit for each, in reading order. */
enum { NORTH_WEST = 0, SELF = 4, SOUTH_EAST = 8, ALL_AROUND = 0x1FF };

/* Tile 0 stands in for every tile that does not exist. It is always empty and never stepped. */
enum { VOID_TILE = 0 };

typedef struct {
    const uint64_t *views[2][9]; /* for each phase, the cells of the tiles around, for a kernel */
    Body *body;
    uint32_t around[9];
    uint16_t present; /* directions in which there is a tile */
    uint16_t missing; /* directions in which there is none yet, but could be */
    uint16_t calls;   /* missing ones that the last step has made necessary */
    bool owned;       /* the body is known to be unshared and large enough */
    bool edited;      /* the other phase is not the previous generation */
    bool ragged;      /* it or its north-west neighbour is cut short, or it is on a seam */
    uint16_t wanted;  /* the bands to step next, as in stir.h */
    int64_t x, y;     /* in tiles from the grid's origin */
    int64_t counted;  /* the round up to which its births are in the world's */
} Tile;

typedef struct {
    World world;
    int phase;
    bool has_edits; /* some tile is `edited` */

    /* One allocation, of `capacity` tiles. */
    Tile *tiles;
    uint8_t *awake;           /* by tile: whether it takes part in the next step */
    uint32_t *queue, *sorted; /* the tiles in the current burst; and room to sort them */
    uint32_t *slots;          /* a hash table of twice the capacity, by position */
    uint32_t count, capacity;

    uint32_t tidy_at; /* the count at which empty tiles are next swept out */
    bool filled;      /* every tile of the grid exists, for a rule that fills voids */
} TileMap;

bool tile_map_create(World *world, Error *error);
bool tile_map_copy(World *world, World *original, Error *error);
void tile_map_destroy(World *world);

/* VOID_TILE if there is none. */
uint32_t tile_map_find(const TileMap *map, int64_t x, int64_t y);

/* Finds or adds a tile, which may move the others in memory. VOID_TILE on failure. */
uint32_t tile_map_obtain(TileMap *map, int64_t x, int64_t y, Error *error);

/* Adds the neighbours that a tile calls for. */
bool tile_map_answer_calls(TileMap *map, uint32_t index, Error *error);

/* Makes a tile's body safe to write to. */
bool tile_map_own(TileMap *map, uint32_t index, Error *error);
void tile_map_disown_all(TileMap *map);

/* Drops the empty tiles that sleep and renumbers the rest in reading order. */
void tile_map_tidy(TileMap *map);

/* Wakes a tile and those around it, and calls for the ones that are missing. */
void tile_map_wake_around(TileMap *map, uint32_t index);

/* The same after a change that no step made. The tile must own its body. */
void tile_map_disturb(TileMap *map, uint32_t index);

/* How many columns and rows of the tile at a position are inside the grid. */
int tile_map_width(const TileMap *map, int64_t x);
int tile_map_height(const TileMap *map, int64_t y);

/* Whether a tile is on the rim of a grid with a twist or a shift. */
bool tile_map_is_on_seam(const TileMap *map, const Tile *tile);

/* Whether the cells within a distance of a tile are all in its `views`, side by side as on the
 * plane. */
bool tile_map_has_plain_rim(const TileMap *map, const Tile *tile, int distance);

/* Whether both of its phases are empty. */
bool tile_map_is_blank(const TileMap *map, const Tile *tile);

/* How many tiles cover a bounded side, and how many of its cells the last one has. */
static inline int64_t tiles_along(int64_t side)
{
    return (side + BLOCK_SIDE - 1) / BLOCK_SIDE;
}

static inline int tile_last_extent(int64_t side)
{
    return side % BLOCK_SIDE ? (int)(side % BLOCK_SIDE) : BLOCK_SIDE;
}

static inline uint64_t *tile_cells(const TileMap *map, const Tile *tile)
{
    return body_cells(tile->body, map->world.spec.rule->planes, map->phase);
}

static inline Ages tile_ages_at(const Tile *tile, int planes, int phase, int64_t round)
{
    return (Ages){tile->body, planes, body_cells(tile->body, planes, phase),
                  tile->counted == round ? NULL : body_cells(tile->body, planes, !phase), round};
}

static inline Ages tile_ages(const TileMap *map, const Tile *tile)
{
    return tile_ages_at(tile, map->world.spec.rule->planes, map->phase, map->world.round);
}

/* Adds to the world's births those that the tile has had up to a round. */
static inline void tile_count_births(TileMap *map, Tile *tile, int64_t round)
{
    if (tile->counted >= round)
        return;
    Ages ages = tile_ages(map, tile);
    map->world.births += ages_births(&ages, tile->counted, round);
    tile->counted = round;
}
