/* LifeHistory: Life that leaves a trace, with cells that can be marked and walls. */
#include <life/kernel.h>

/* The odd states are the live ones. */
enum { EMPTY, LIVE, TRACE, MARKED_LIVE, MARK, START, WALL, STATES };

static uint8_t next(const uint8_t cells[9], const void *data)
{
    (void)data;
    int self = cells[4], neighbours = -(self % 2), walls = 0;
    for (int i = 0; i < 9; i++) {
        neighbours += cells[i] % 2;
        walls += cells[i] == WALL;
    }
    if (self % 2 && (walls || neighbours < 2 || neighbours > 3))
        return self == LIVE ? TRACE : MARK;
    if (self % 2 == 0 && self != WALL && neighbours == 3)
        return self == MARK ? MARKED_LIVE : LIVE;
    return cells[4];
}

/* Walls are the only cells with both of the high bits. */
LIFE_INLINE LifeVector wall_in_row(const uint64_t *const tiles[9], int i)
{
    LifeRow twos = life_row(tiles, 1, i), fours = life_row(tiles, 2, i);
    return (twos.west & fours.west) | (twos.self & fours.self) | (twos.east & fours.east);
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)data;
    LifeCounter counter = life_counter(life_row(tiles, 0, -1), life_row(tiles, 0, 0));
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++) {
        LifeCount live = life_count(&counter, life_row(tiles, 0, i + 1));
        LifeVector twos = life_load(tiles[4], 1, i), fours = life_load(tiles[4], 2, i);
        LifeVector near_wall =
            wall_in_row(tiles, i - 1) | wall_in_row(tiles, i) | wall_in_row(tiles, i + 1);
        LifeVector stays = live.self & live.two_or_three & ~near_wall, dies = live.self & ~stays;
        LifeVector born = ~live.self & ~(twos & fours) & live.two_or_three & live.ones;
        LifeVector marked = twos | fours, same = ~(dies | born);
        life_store(out, 0, i, stays | born);
        life_store(out, 1, i, (same & twos) | (dies & ~marked) | (born & fours));
        life_store(out, 2, i, (same & fours) | (dies & marked));
    }
}

LIFE_KERNEL(kernel, step);

static const char *const names[] = {"Empty", "Live", "Trace", "Marked", "Mark", "Start", "Wall"};
static const uint32_t colors[] = {0, 0x2FBF8F, 0x2A4A8C, 0xC9A7F5, 0xD55E00, 0xD9C81E, 0x7C8594};

LIFE_RULE(.name = "LifeHistory", .states = STATES, .next = next,
          .description = "Life that leaves a trace wherever a cell has lived. Marks stay in place "
                         "as cells come and go, and a cell that touches a wall dies.",
          .state_names = names, .colors = colors, .extension = kernel);
