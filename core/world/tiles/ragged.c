#include "ragged.h"

#include "seams.h"

/* A kernel expects whole tiles that touch. On a torus, it is shown copies in which the cells from
 * across the seam have been moved up against the tile's own:
 *
 *     west      tile      east              west      tile
 *     abc.....  defgh...  ijklmnop    ->    .....abc  defghi..
 */
typedef struct {
    Block middle[3];
    Block ends[3]; /* only row 63, as the tile above, and row 0, as the tile below */
} Stitched;

typedef struct {
    int width, height;            /* of the tile */
    int west_width, north_height; /* of its neighbours */
} Extents;

static void stitch_rows(const uint64_t *const around[9], Extents size, int plane, Stitched *copy)
{
    int first = plane * PLANE_WORDS, last = first + block_row(BLOCK_SIDE - 1);
    for (int column = 0; column < 3; column++) {
        uint64_t *middle = copy->middle[column].words, *ends = copy->ends[column].words;
        memcpy(middle + first, around[3 + column] + first, PLANE_BYTES);
        ends[last] = around[column][first + block_row(size.north_height - 1)];
        ends[first] = around[6 + column][first];
        if (size.height < BLOCK_SIDE)
            middle[first + block_row(size.height)] = ends[first];
    }
}

static void stitch_columns(Block three[3], Extents size, int first, int count)
{
    if (size.west_width < BLOCK_SIDE)
        for (int i = first; i < first + count; i++)
            three[0].words[i] <<= BLOCK_SIDE - size.west_width;
    if (size.width < BLOCK_SIDE)
        for (int i = first; i < first + count; i++)
            three[1].words[i] |= (three[2].words[i] & 1) << size.width;
}

static void step_stitched(const Rule *rule, const uint64_t *const around[9], Extents size,
                          uint64_t *out)
{
    Stitched copy;
    for (int p = 0; p < rule->planes; p++) {
        stitch_rows(around, size, p, &copy);
        stitch_columns(copy.middle, size, p * PLANE_WORDS, PLANE_WORDS);
        stitch_columns(copy.ends, size, p * PLANE_WORDS, 1);
        stitch_columns(copy.ends, size, p * PLANE_WORDS + block_row(BLOCK_SIDE - 1), 1);
    }
    const uint64_t *blocks[9];
    for (int i = 0; i < 9; i++)
        blocks[i] = (i / 3 == 1 ? copy.middle : copy.ends)[i % 3].words;
    rule_step(rule, blocks, out);
}

/* The extent of the tile before the one at `position`, on an axis that wraps. */
static int extent_before(int64_t position, int64_t side)
{
    return position == 0 && side % BLOCK_SIDE ? (int)(side % BLOCK_SIDE) : BLOCK_SIDE;
}

void ragged_step(const TileMap *map, const Tile *tile, int phase, uint64_t *out)
{
    const Rule *rule = map->world.spec.rule;
    Grid grid = map->world.spec.grid;
    Extents size = {tile_map_width(map, tile->x), tile_map_height(map, tile->y),
                    extent_before(tile->x, grid.width), extent_before(tile->y, grid.height)};
    if (grid_has_seams(grid))
        seams_step(map, tile, phase, out);
    else if (grid.wraps)
        step_stitched(rule, tile->views[phase], size, out);
    else
        rule_step(rule, tile->views[phase], out);

    uint64_t columns = UINT64_MAX >> (BLOCK_SIDE - size.width);
    for (int p = 0; p < rule->planes; p++) {
        for (int i = 0; i < PLANE_WORDS; i++)
            out[p * PLANE_WORDS + i] &= columns;
        for (int y = size.height; y < BLOCK_SIDE; y++)
            out[p * PLANE_WORDS + block_row(y)] = 0;
    }
}
