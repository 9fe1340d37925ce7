/* Conway's Game of Life. */
#include <life/kernel.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    int neighbours = -cells[4];
    for (int i = 0; i < 9; i++)
        neighbours += cells[i];
    return neighbours == 3 || (neighbours == 2 && cells[4]);
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)data;
    LifeCounter counter = life_counter(life_row(tiles, 0, -1), life_row(tiles, 0, 0));
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeCount live = life_count(&counter, life_row(tiles, 0, i + 1));
        life_store(out, 0, i, live.two_or_three & (live.ones | live.self));
    }
}

LIFE_KERNEL(kernel, step);

LIFE_RULE(.name = "Life", .states = 2, .next = next, .notation = "B3/S23",
          .description = "A cell with two or three neighbours survives, and an empty square with "
                         "exactly three comes alive.",
          .extension = kernel);
