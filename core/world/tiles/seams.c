#include "core/world/tiles/seams.h"

/* A cell just beyond the grid, from the corner of its tile; and the cell that it stands for. */
typedef struct {
    int x, y;
    int64_t true_x, true_y;
} Ghost;

enum { MAX_GHOSTS = 4 * (BLOCK_SIDE + 1) };

static int list_ghosts(const TileMap *map, const Tile *tile, Ghost ghosts[MAX_GHOSTS])
{
    int width = tile_map_width(map, tile->x), height = tile_map_height(map, tile->y), count = 0;
    for (int y = -1; y <= height; y++)
        for (int x = -1; x <= width; x += y < 0 || y == height ? 1 : width + 1) {
            ghosts[count] = (Ghost){x, y, tile->x * BLOCK_SIDE + x, tile->y * BLOCK_SIDE + y};
            count +=
                grid_cross_edge(map->world.spec.grid, &ghosts[count].true_x, &ghosts[count].true_y);
        }
    return count;
}

bool seams_wake_across(TileMap *map, uint32_t index, Error *error)
{
    Ghost ghosts[MAX_GHOSTS];
    for (int i = list_ghosts(map, &map->tiles[index], ghosts); i-- > 0;) {
        uint32_t other = tile_map_obtain(map, ghosts[i].true_x / BLOCK_SIDE,
                                         ghosts[i].true_y / BLOCK_SIDE, error);
        if (other == VOID_TILE)
            return false;
        map->awake[other] = true;
    }
    return true;
}

void seams_step(const TileMap *map, const Tile *tile, int phase, uint64_t *out)
{
    const Rule *rule = map->world.spec.rule;
    Block copies[9];
    const uint64_t *around[9];
    for (int i = 0; i < 9; i++)
        around[i] =
            memcpy(copies[i].words, tile->views[phase][i], (size_t)rule->planes * PLANE_BYTES);

    Ghost ghosts[MAX_GHOSTS];
    for (int i = list_ghosts(map, tile, ghosts); i-- > 0;) {
        Ghost ghost = ghosts[i];
        const Tile *other =
            &map->tiles[tile_map_find(map, ghost.true_x / BLOCK_SIDE, ghost.true_y / BLOCK_SIDE)];
        uint8_t state =
            block_state(body_cells(other->body, rule->planes, phase), rule->planes,
                        (int)(ghost.true_x % BLOCK_SIDE), (int)(ghost.true_y % BLOCK_SIDE));
        int x = BLOCK_SIDE + ghost.x, y = BLOCK_SIDE + ghost.y;
        block_set(copies[y / BLOCK_SIDE * 3 + x / BLOCK_SIDE].words, rule->planes,
                  UINT64_C(1) << x % BLOCK_SIDE, y % BLOCK_SIDE, state);
    }
    rule_step(rule, around, out);
}
