#include "core/world/tiles/stir.h"

#include "core/world/cover.h"

typedef struct {
    TileMap *map;
    Error *error;
} Spreading;

static const Stir WHOLE_TILE = {UINT8_MAX, UINT8_MAX};

static bool is_always_busy(const TileMap *map)
{
    return map->filled && !traits_allow_sleep(&map->world.spec.rule->traits);
}

static void want_rows(Tile *tile, int top, int end)
{
    tile->wanted_rows |=
        (uint8_t)(low_bits((end - 1) / BAND_SIDE + 1) & ~low_bits(top / BAND_SIDE));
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

bool stir_spread(TileMap *map, uint32_t index, Error *error)
{
    Tile *tile = &map->tiles[index];
    Stir stir = tile->edited ? WHOLE_TILE : tile->stir;
    int width = tile_map_width(map, tile->x), height = tile_map_height(map, tile->y);
    if (is_always_busy(map))
        want_rows(tile, 0, height);
    if (is_always_busy(map) || !stir.rows)
        return true;
    int reach = map->world.spec.rule->traits.reach;
    Area area = {bands_start(stir.columns) - reach, bands_start(stir.rows) - reach,
                 MIN(bands_end(stir.columns), width) - 1 + reach,
                 MIN(bands_end(stir.rows), height) - 1 + reach};
    return cover_area(map->world.spec.grid,
                      area_move(area, tile->x * BLOCK_SIDE, tile->y * BLOCK_SIDE), wake_piece,
                      &(Spreading){map, error});
}

Stir stir_of_step(const TileMap *map, const Tile *tile, const uint64_t *next)
{
    const Rule *rule = map->world.spec.rule;
    if (tile->edited || is_always_busy(map))
        return WHOLE_TILE;
    bool may_sleep = traits_allow_sleep(&rule->traits);
    const uint64_t *other = body_cells(tile->body, rule->planes, map->phase ^ may_sleep);
    LifeVector halves[2] = {{0}}; /* a lane has 16 rows, and so two bands */
    for (int p = 0; p < rule->planes; p++)
        for (int i = 0; i < LIFE_VECTORS; i++)
            halves[i / BAND_SIDE] |= may_sleep ? life_load(next, p, i) ^ life_load(other, p, i)
                                               : life_load(next, p, i) | life_load(other, p, i);
    uint64_t columns = vector_or_lanes(halves[0] | halves[1]);
    Stir stir = {0};
    for (int band = 0; band < 8; band++) {
        stir.columns |= (uint8_t)(((columns >> band * BAND_SIDE & 0xFF) != 0) << band);
        stir.rows |= (uint8_t)((halves[band % 2][band / 2] != 0) << band);
    }
    return stir;
}

void stir_leave(TileMap *map, uint32_t index, Stir stir)
{
    Tile *tile = &map->tiles[index];
    tile->stir = stir;
    tile->edited = false;
    tile->wanted_rows = 0;
    map->awake[index] = stir.rows != 0;
}
