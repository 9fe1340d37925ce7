#include "core/world/tiles/ragged.h"

#include "core/base/basics.h"
#include "core/world/tiles/seams.h"

/* A kernel expects whole tiles that touch. On a torus, it is shown copies in which the cells from
 * across the seam have been moved up against the tile's own:
 *
 *     west      tile      east              west      tile
 *     abc.....  defgh...  ijklmnop    ->    .....abc  defghijk
 */
typedef struct {
    Block middle[3];
    Block ends[3]; /* only row 63, as the tile above, and row 0, as the tile below */
} Stitched;

typedef struct {
    int width, height;            /* of the tile */
    int west_width, north_height; /* of its neighbours */
} Extents;

/* Moves the west cells up to the tile, or the east cells in after its last. */
LIFE_INLINE void stitch(const uint64_t *const three[3], int column, Extents size, int from,
                        int count, uint64_t *restrict out)
{
    int shift = column == 0 ? BLOCK_SIDE - size.west_width : 0;
    uint64_t gap = column == 1 ? ~low_bits(size.width) : 0;
    for (int i = 0; i < count; i++)
        out[i] = three[column][from + i] << shift |
                 (three[2][from + i] << size.width % BLOCK_SIDE & gap);
}

static void step_stitched(const Rule *rule, const uint64_t *const around[9], Extents size,
                          uint64_t *out)
{
    Stitched copy;
    const uint64_t *blocks[9];
    bool is_narrow[3] = {size.west_width < BLOCK_SIDE, size.width < BLOCK_SIDE};
    LIFE_UNROLL
    for (int column = 0; column < 3; column++) {
        uint64_t *middle = copy.middle[column].words, *ends = copy.ends[column].words;
        bool is_copied = is_narrow[column] || size.height < BLOCK_SIDE;
        for (int first = 0; first < rule->planes * PLANE_WORDS; first += PLANE_WORDS) {
            stitch(around, column, size, first + block_row(size.north_height - 1), 1,
                   &ends[first + block_row(BLOCK_SIDE - 1)]);
            stitch(around + 6, column, size, first, 1, &ends[first]);
            if (is_copied)
                stitch(around + 3, column, size, first, PLANE_WORDS, &middle[first]);
            if (size.height < BLOCK_SIDE)
                middle[first + block_row(size.height)] = ends[first];
        }
        blocks[column] = blocks[6 + column] = ends;
        blocks[3 + column] = is_copied ? middle : around[3 + column];
    }
    rule_step(rule, blocks, out);
}

void ragged_step(const TileMap *map, const Tile *tile, int phase, uint64_t *out)
{
    const Rule *rule = map->world.spec.rule;
    Grid grid = map->world.spec.grid;
    Extents size = {tile_map_width(map, tile->x), tile_map_height(map, tile->y),
                    tile->x ? BLOCK_SIDE : tile_last_extent(grid.width),
                    tile->y ? BLOCK_SIDE : tile_last_extent(grid.height)};
    if (grid_has_seams(grid))
        seams_step(map, tile, phase, out);
    else if (grid.wraps)
        step_stitched(rule, tile->views[phase], size, out);
    else
        rule_step(rule, tile->views[phase], out);
    ragged_trim(map, tile, out);
}

void ragged_trim(const TileMap *map, const Tile *tile, uint64_t *out)
{
    int width = tile_map_width(map, tile->x), height = tile_map_height(map, tile->y);
    uint64_t columns = low_bits(width);
    for (int p = 0; p < map->world.spec.rule->planes; p++) {
        for (int i = 0; width < BLOCK_SIDE && i < PLANE_WORDS; i++)
            out[p * PLANE_WORDS + i] &= columns;
        for (int y = height; y < BLOCK_SIDE; y++)
            out[p * PLANE_WORDS + block_row(y)] = 0;
    }
}
