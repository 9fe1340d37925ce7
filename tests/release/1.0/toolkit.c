/* A rule whose kernel uses the whole toolkit: B1358/S23. */
#include <life/kernel.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    int n = -cells[4];
    for (int i = 0; i < 9; i++)
        n += cells[i];
    return cells[4] ? n == 2 || n == 3 : n == 1 || n == 3 || n == 5 || n == 8;
}

LIFE_INLINE LifeRow row_at(const uint64_t *const tiles[9], int i)
{
    LifeRow row = life_row(tiles, 0, i);
    row.self = life_reach(tiles, 1, 0, i);
    return life_row_or(row, life_row_xor(row, row));
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)data;
    LifeCounter counter = life_counter(row_at(tiles, -1), row_at(tiles, 0));
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeCount n = life_count(&counter, row_at(tiles, i + 1));
        LifeSum bits = life_add(n.ones, n.twos, n.fours);
        LifeVector born = (n.ones & ~(bits.ones & bits.twos)) | n.eights;
        life_store(out, 0, i, (n.self & n.two_or_three) | (~life_load(tiles[4], 0, i) & born));
    }
}

LIFE_KERNEL(kernel, step);

LIFE_RULE(.name = "Toolkit", .states = 2, .next = next, .extension = kernel);
