/* Leaves of 4 x 4 cells, a byte each in reading order, for a rule that takes a cell at a time. */
#include "core/world/grid.h"
#include "core/world/tree/leaves.h"

enum { LEVEL = 2, SIDE = 1 << LEVEL, WIDTH = 2 * SIDE };

/* Four leaves side by side, with room for cache_next to read past the last cell. */
typedef struct {
    uint8_t at[WIDTH + 1][WIDTH];
} Cells;

static void pack(const Plate *plate, int planes, int x, int y, void *leaf)
{
    for (int row = 0; row < SIDE; row++) {
        uint32_t states = 0; /* the product has bit k of four in byte k */
        for (int p = 0; p < planes; p++)
            states |= ((plate->rows[p][y + row] >> x & 15) * 0x00204081 & 0x01010101) << p;
        for (int column = 0; column < SIDE; column++)
            ((uint8_t *)leaf)[row * SIDE + column] = (uint8_t)(states >> 8 * column);
    }
}

static void unpack(const void *leaf, int planes, int x, int y, Plate *plate)
{
    for (int row = 0; row < SIDE; row++) {
        const uint8_t *at = (const uint8_t *)leaf + row * SIDE;
        uint32_t states = (uint32_t)(at[0] | at[1] << 8 | at[2] << 16) | (uint32_t)at[3] << 24;
        for (int p = 0; p < planes; p++)
            plate->rows[p][y + row] |= (states >> p & 0x01010101) * 0x10204080 >> 28 << x;
    }
}

/* Steps all but so many cells along each edge. */
LIFE_INLINE void step_cached(const Cache *cache, const Cells *cells, int margin, Cells *next)
{
    for (int y = margin; y < WIDTH - margin; y++) {
        LIFE_UNROLL
        for (int x = margin; x < WIDTH - margin; x++)
            next->at[y][x] = cache_next(cache, &cells->at[y][x], WIDTH);
    }
}

/* A tree's squares lie at even distances from the plane's origin, so only the parity of a place
 * within them is needed. */
static void step_middle(const Rule *rule, const Cells *cells, int parity, Cells *next)
{
    const int reach = rule->traits.reach, side = 2 * reach + 1;
    for (int y = SIDE / 2; y < WIDTH - SIDE / 2; y++)
        for (int x = SIDE / 2; x < WIDTH - SIDE / 2; x++) {
            uint8_t square[(SIDE + 1) * (SIDE + 1)];
            for (int row = 0; row < side; row++)
                memcpy(square + row * side, &cells->at[y - reach + row][x - reach], (size_t)side);
            next->at[y][x] = rule_foretell(rule, square, grid_origin_x((Grid){0}) + x,
                                           grid_origin_y((Grid){0}) + y, parity);
        }
}

static void advance(const Rule *rule, const void *const four[4], int generations, int parity,
                    void *middle)
{
    Cells cells[2] = {0};
    for (int i = 0; i < 4; i++)
        for (int row = 0; row < SIDE; row++)
            memcpy(&cells[0].at[i / 2 * SIDE + row][i % 2 * SIDE],
                   (const uint8_t *)four[i] + row * SIDE, SIDE);
    if (generations == 2) {
        const Cache cache = *rule->cellwise->cache;
        step_cached(&cache, &cells[0], 1, &cells[1]);
        step_cached(&cache, &cells[1], 2, &cells[0]);
    } else if (generations && rule->cellwise) {
        step_cached(rule->cellwise->cache, &cells[0], 2, &cells[1]);
    } else if (generations) {
        step_middle(rule, &cells[0], parity, &cells[1]);
    }
    for (int row = 0; row < SIDE; row++)
        memcpy((uint8_t *)middle + row * SIDE, &cells[generations % 2].at[SIDE / 2 + row][SIDE / 2],
               SIDE);
}

const LeafKind cell_leaves = {LEVEL, SIDE *SIDE, 0, pack, unpack, advance};
