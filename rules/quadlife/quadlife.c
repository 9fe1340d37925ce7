/* QuadLife: Life with four species. */
#include <life/kernel.h>

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    uint8_t live[8];
    int count = 0;
    for (int i = 0; i < 9; i++)
        if (i != 4 && cells[i])
            live[count++] = cells[i];

    if (cells[4])
        return count == 2 || count == 3 ? cells[4] : 0;
    if (count != 3)
        return 0;
    if (live[0] == live[1] || live[0] == live[2])
        return live[0];
    if (live[1] == live[2])
        return live[1];
    return (uint8_t)(1 + 2 + 3 + 4 - live[0] - live[1] - live[2]);
}

/* The low two bits of the states 1 to 4 are 01, 10, 11 and 00, so they alone tell the species.
 * Among three parents, the "twos" of a bit's count is that bit of the majority species. Three
 * different species leave out the one that is the inverse of their majority. They are different
 * exactly when they agree neither on the low bit, nor on the high bit, nor on the xor of the two.
 */
enum { ALIVE, LOW, HIGH, PARITY, VIEWS };

LIFE_INLINE LifeRow view(const uint64_t *const tiles[9], int which, int i)
{
    LifeRow low = life_row(tiles, 0, i), high = life_row(tiles, 1, i);
    if (which == ALIVE)
        return life_row_or(life_row_or(low, high), life_row(tiles, 2, i));
    return which == LOW ? low : which == HIGH ? high : life_row_xor(low, high);
}

/* Whether one or two of three parents have the bit. */
LIFE_INLINE LifeVector disagree(LifeCount count)
{
    return count.ones ^ count.twos;
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)data;
    LifeCounter counters[VIEWS];
    LIFE_UNROLL
    for (int v = 0; v < VIEWS; v++)
        counters[v] = life_counter(view(tiles, v, -1), view(tiles, v, 0));

    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeCount n[VIEWS];
        LIFE_UNROLL
        for (int v = 0; v < VIEWS; v++)
            n[v] = life_count(&counters[v], view(tiles, v, i + 1));

        LifeVector stays = n[ALIVE].two_or_three & n[ALIVE].self;
        LifeVector born = n[ALIVE].two_or_three & n[ALIVE].ones & ~n[ALIVE].self;
        LifeVector all_differ = disagree(n[LOW]) & disagree(n[HIGH]) & disagree(n[PARITY]);
        LifeVector low = (stays & n[LOW].self) | (born & (n[LOW].twos ^ all_differ));
        LifeVector high = (stays & n[HIGH].self) | (born & (n[HIGH].twos ^ all_differ));
        life_store(out, 0, i, low);
        life_store(out, 1, i, high);
        life_store(out, 2, i, (stays | born) & ~(low | high));
    }
}

LIFE_KERNEL(kernel, step);

static const char *const names[] = {NULL, "Sky", "Amber", "Jade", "Rose"};
static const uint32_t colors[] = {0, 0x56B4E9, 0xE69F00, 0x2FBF8F, 0xE07BB5};

LIFE_RULE(.name = "QuadLife", .states = 5, .next = next,
          .description = "Life with four species. A newborn takes the species of most of its three "
                         "parents, or the fourth species if all three differ.",
          .state_names = names, .colors = colors, .flags = LIFE_SPECIES, .extension = kernel);
