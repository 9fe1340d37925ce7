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

/* How many are alive of a cell and the two beside it. `mixed` is for one or two. */
typedef struct {
    LifeVector ones, twos, mixed, self;
} Trio;

LIFE_INLINE Trio trio(const uint64_t *const tiles[9], int i)
{
    LifeRow row = life_row(tiles, 0, i);
    LifeVector sides = row.west ^ row.east, ones = sides ^ row.self;
    LifeVector mixed = sides | (row.west ^ row.self);
    return (Trio){ones, ones ^ mixed, mixed, row.self};
}

/* A cell lives if its three trios come to 3, or to 4 with itself alive. By how many of their `ones`
 * are set, that takes so many `twos`:
 *
 *     ones      wanted twos   unwanted, of the same parity
 *     1 or 2         1             3
 *     3              0             2
 *     0              2             0
 *
 * So a check of the parity leaves only the last column to rule out. In its first line, `pair` has
 * both twos. In the other lines, far.mixed is the inverse of far.twos or the same as it, and
 * differs from "`pair` has both twos" in just the wanted cases. */
LIFE_INLINE LifeVector live(Trio far, const Trio pair[2], LifeVector self)
{
    LifeVector pair_ones = pair[0].ones ^ pair[1].ones;
    LifeVector mixed_ones = pair_ones | (far.ones ^ pair[1].ones);
    LifeVector wrong_parity = far.twos ^ (pair[0].twos ^ pair[1].twos) ^ mixed_ones;
    LifeVector wanted = (mixed_ones | far.mixed) ^ (pair[0].twos & pair[1].twos);
    return ((pair_ones ^ far.ones) | self) & wanted & ~wrong_parity;
}

/* Two rows at a time, which share the work on their own two trios. */
LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)data;
    Trio above = trio(tiles, -1), pair[2] = {trio(tiles, 0)};
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i += 2) {
        pair[1] = trio(tiles, i + 1);
        life_store(out, 0, i, live(above, pair, pair[0].self));
        Trio below = trio(tiles, i + 2);
        life_store(out, 0, i + 1, live(below, pair, pair[1].self));
        above = pair[1];
        pair[0] = below;
    }
}

LIFE_KERNEL(kernel, step);

LIFE_RULE(.name = "Life", .states = 2, .next = next, .notation = "B3/S23",
          .description = "A cell with two or three neighbours survives, and an empty square with "
                         "exactly three comes alive.",
          .extension = kernel);
