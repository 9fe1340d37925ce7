#include "core/world/tiles/stir.h"

#include "core/world/cover.h"

typedef struct {
    TileMap *map;
    Error *error;
} Spreading;

static const Stir WHOLE_TILE = {{UINT16_MAX, UINT16_MAX, UINT16_MAX}};

static bool is_always_busy(const TileMap *map)
{
    return map->filled && !traits_allow_sleep(&map->world.spec.rule->traits);
}

static void want_rows(Tile *tile, int top, int end)
{
    tile->wanted |= (uint16_t)(low_bits((end - 1) / BAND_SIDE + 1) & ~low_bits(top / BAND_SIDE));
}

static bool wake_piece(void *context, const Piece *piece)
{
    Spreading *spreading = context;
    TileMap *map = spreading->map;
    if (piece->is_void)
        return true;
    uint32_t index =
        tile_map_obtain(map, piece_block_x(piece), piece_block_y(piece), spreading->error);
    if (index == VOID_TILE)
        return false;
    Cut cut = piece_cut(piece);
    want_rows(&map->tiles[index], cut.y, cut.y + cut.height);
    map->awake[index] = true;
    return true;
}

static bool spread_anywhere(TileMap *map, const Tile *tile, Stir stir, Error *error)
{
    int reach = map->world.spec.rule->traits.reach;
    Area area = {stir.bands[0] ? -reach : 0, bands_start(stir.bands[1]) - reach,
                 tile_map_width(map, tile->x) - 1 + (stir.bands[2] ? reach : 0),
                 MIN(bands_end(stir.bands[1]), tile_map_height(map, tile->y)) - 1 + reach};
    return cover_area(map->world.spec.grid,
                      area_move(area, tile->x * BLOCK_SIDE, tile->y * BLOCK_SIDE), wake_piece,
                      &(Spreading){map, error});
}

/* A word holds the bands of three tiles, one above the other. */
static bool spread_to_neighbours(TileMap *map, uint32_t index, Stir stir, Error *error)
{
    int steps = (map->world.spec.rule->traits.reach + BAND_SIDE - 1) / BAND_SIDE;
    uint16_t wanted[9];
    unsigned directions = 0;
    for (int column = 0; column < 3; column++) {
        uint64_t bands = (uint64_t)stir.bands[column] << BANDS;
        for (int i = 0; i < steps; i++)
            bands |= bands << 1 | bands >> 1;
        for (int direction = column; direction < 9; direction += 3, bands >>= BANDS) {
            wanted[direction] = (uint16_t)bands;
            directions |= (unsigned)(wanted[direction] != 0) << direction;
        }
    }
    map->tiles[index].calls |= (uint16_t)(directions & map->tiles[index].missing);
    if (map->tiles[index].calls && !tile_map_answer_calls(map, index, error))
        return false;
    const Tile *tile = &map->tiles[index];
    for (directions &= tile->present; directions; directions &= directions - 1) {
        int direction = __builtin_ctz(directions);
        map->tiles[tile->around[direction]].wanted |= wanted[direction];
        map->awake[tile->around[direction]] = true;
    }
    return true;
}

bool stir_spread(TileMap *map, uint32_t index, Error *error)
{
    Tile *tile = &map->tiles[index];
    Stir stir = tile->edited ? WHOLE_TILE : tile->body->stir;
    if (is_always_busy(map))
        want_rows(tile, 0, tile_map_height(map, tile->y));
    if (is_always_busy(map) || !stir.bands[1])
        return true;
    return tile_map_has_plain_rim(map, tile, map->world.spec.rule->traits.reach)
               ? spread_to_neighbours(map, index, stir, error)
               : spread_anywhere(map, tile, stir, error);
}

/* Lane l of vector i holds band 4 l + i. */
static uint16_t bands_with(const LifeVector stirred[4], uint64_t columns)
{
    LifeVector bits = {0};
    for (int i = 0; i < 4; i++) {
        LifeVector cells = stirred[i] & columns;
        bits |= (cells | -cells) >> 63 << i;
    }
    return (uint16_t)(bits[0] | bits[1] << 4 | bits[2] << 8 | bits[3] << 12);
}

Stir stir_of_step(const TileMap *map, const Tile *tile, const uint64_t *next)
{
    const Rule *rule = map->world.spec.rule;
    if (tile->edited || is_always_busy(map))
        return WHOLE_TILE;
    bool may_sleep = traits_allow_sleep(&rule->traits);
    const uint64_t *other = body_cells(tile->body, rule->planes, map->phase ^ may_sleep);
    LifeVector stirred[4] = {{0}};
    for (int p = 0; p < rule->planes; p++) {
        LIFE_UNROLL
        for (int i = 0; i < LIFE_VECTORS; i++) {
            LifeVector cells = life_load(next, p, i), others = life_load(other, p, i);
            stirred[i / BAND_SIDE] |= may_sleep ? cells ^ others : cells | others;
        }
    }
    int reach = rule->traits.reach, inner = MAX(tile_map_width(map, tile->x) - reach, 0);
    return (Stir){{bands_with(stirred, low_bits(reach)), bands_with(stirred, UINT64_MAX),
                   bands_with(stirred, ~low_bits(inner))}};
}

void stir_leave(TileMap *map, uint32_t index, Stir stir)
{
    Tile *tile = &map->tiles[index];
    tile->body->stir = stir;
    tile->edited = false;
    tile->wanted = 0;
    map->awake[index] = stir.bands[1] != 0;
}
