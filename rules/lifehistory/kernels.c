/* The lowest plane holds the live cells, so the two-state rule is played on that alone. The other
 * planes then follow. */
#include "kernels.h"

#include "states.h"

#include <life/kernel.h>

enum { SUPER_PLANES = 5, BATCH = 4 };

LIFE_INLINE LifeVector life_lives(LifeCounter *counter, const uint64_t *const tiles[9], int i)
{
    LifeCount count = life_count(counter, life_row(tiles, 0, i + 1));
    return count.two_or_three & (count.ones | count.self);
}

/* For BATCH vectors from `first` on, which share the cost of reading the diagram. */
LIFE_INLINE void follow_diagram(const Diagram *diagram, const uint64_t *const tiles[9], int first,
                                LifeVector lives[BATCH])
{
    LifeVector cells[3 * (BATCH + 2)], values[FIRST_CHOICE + MAX_CHOICES][BATCH];
    for (size_t i = 0; i < BATCH + 2; i++) {
        LifeRow row = life_row(tiles, 0, first + (int)i - 1);
        cells[3 * i] = row.west, cells[3 * i + 1] = row.self, cells[3 * i + 2] = row.east;
    }
    for (int i = 0; i < BATCH; i++)
        values[0][i] = (LifeVector){0}, values[1][i] = ~(LifeVector){0};
    for (int k = 0; k < diagram->count; k++) {
        Choice choice = diagram->choices[k];
        LIFE_UNROLL
        for (int i = 0; i < BATCH; i++) {
            LifeVector if_dead = values[choice.if_dead][i], if_live = values[choice.if_live][i];
            values[FIRST_CHOICE + k][i] =
                if_dead ^ (cells[choice.cell + 3 * i] & (if_dead ^ if_live));
        }
    }
    memcpy(lives, values[diagram->answer], sizeof values[0]);
}

LIFE_INLINE LifeRow row_and(LifeRow a, LifeRow b)
{
    return (LifeRow){a.west & b.west, a.self & b.self, a.east & b.east};
}

/* The cells that see one of those in a row. `part` has a bit each for west, middle and east. */
LIFE_INLINE LifeVector sees(LifeRow row, uint64_t part)
{
    return (row.west & (0 - (part & 1))) | (row.self & (0 - (part >> 1 & 1))) |
           (row.east & (0 - (part >> 2 & 1)));
}

/* Among History's states, only walls have both of these bits. */
LIFE_INLINE LifeRow walls(const uint64_t *const tiles[9], int i)
{
    return row_and(life_row(tiles, 1, i), life_row(tiles, 2, i));
}

/* Writes vector i of History's three planes. A wall may count itself as near a wall. */
LIFE_INLINE void dress(const uint64_t *const tiles[9], uint64_t *out, int i, LifeVector lives,
                       uint64_t neighbourhood)
{
    LifeVector self = life_load(tiles[4], 0, i), twos = life_load(tiles[4], 1, i),
               fours = life_load(tiles[4], 2, i);
    LifeVector near_wall = sees(walls(tiles, i - 1), neighbourhood) |
                           sees(walls(tiles, i), (neighbourhood | SELF) >> 3) |
                           sees(walls(tiles, i + 1), neighbourhood >> 6);
    LifeVector stays = self & lives & ~near_wall, dies = self & ~stays;
    LifeVector born = ~self & ~(twos & fours) & lives;
    LifeVector marked = twos | fours, same = ~(dies | born);
    life_store(out, 0, i, stays | born);
    life_store(out, 1, i, (same & twos) | (dies & ~marked) | (born & fours));
    life_store(out, 2, i, (same & fours) | (dies & marked));
}

LIFE_INLINE void step_life_history(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)data;
    LifeCounter counter = life_counter(life_row(tiles, 0, -1), life_row(tiles, 0, 0));
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++)
        dress(tiles, out, i, life_lives(&counter, tiles, i), MOORE);
}

LIFE_INLINE void step_history(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    const Base *base = data;
    for (int first = 0; first < LIFE_VECTORS; first += BATCH) {
        LifeVector lives[BATCH];
        follow_diagram(&base->diagram, tiles, first, lives);
        for (int i = 0; i < BATCH; i++)
            dress(tiles, out, first + i, lives[i], (uint64_t)base->conditions.neighbourhood);
    }
}

/* The planes of three rows of cells. */
typedef struct {
    LifeRow rows[3][SUPER_PLANES];
} Strip;

/* Asks states_next about the cells under `todo`, in vector i. */
static void step_singly(const Strip *strip, const LifeVector *todo, const LifeVector *lives,
                        int neighbourhood, uint64_t *out, int i)
{
    for (int lane = 0; lane < 4; lane++)
        for (uint64_t left = (*todo)[lane]; left; left &= left - 1) {
            int x = __builtin_ctzll(left);
            uint8_t cells[9] = {0};
            for (size_t y = 0; y < 3; y++)
                for (int p = 0; p < SUPER_PLANES; p++) {
                    const LifeRow *row = &strip->rows[y][p];
                    cells[3 * y] |= (uint8_t)((row->west[lane] >> x & 1) << p);
                    cells[3 * y + 1] |= (uint8_t)((row->self[lane] >> x & 1) << p);
                    cells[3 * y + 2] |= (uint8_t)((row->east[lane] >> x & 1) << p);
                }
            uint64_t change = cells[4] ^ states_next(cells, neighbourhood, (*lives)[lane] >> x & 1);
            for (int p = 0; p < SUPER_PLANES; p++)
                out[p * LIFE_PLANE_WORDS + 4 * i + lane] ^= (change >> p & 1) << x;
        }
}

/* A cell that sees none of Super's own states follows History. Of the others, only those that are
 * born, die, may be beside a wall or are labels can change, and they are taken one by one. */
LIFE_INLINE void dress_super(const uint64_t *const tiles[9], uint64_t *out, int i, LifeVector lives,
                             int neighbourhood)
{
    Strip strip;
    LifeVector sees_super = {0}, may_see_wall = {0}, own[SUPER_PLANES];
    for (int y = 0; y < 3; y++) {
        LifeRow *planes = strip.rows[y];
        for (int p = 0; p < SUPER_PLANES; p++)
            planes[p] = life_row(tiles, p, i + y - 1);
        LifeRow sixes = row_and(planes[1], planes[2]), high = life_row_or(planes[3], planes[4]);
        sees_super |= sees(life_row_or(high, row_and(sixes, planes[0])), 7);
        may_see_wall |= sees(life_row_xor(sixes, row_and(sixes, life_row_or(high, planes[0]))), 7);
    }
    dress(tiles, out, i, lives, (uint64_t)neighbourhood);
    for (int p = 0; p < SUPER_PLANES; p++) {
        own[p] = strip.rows[1][p].self;
        LifeVector by_history = p < 3 ? life_load(out, p, i) : own[p];
        life_store(out, p, i, by_history ^ (sees_super & (by_history ^ own[p])));
    }
    LifeVector is_label = ~own[0] & (own[4] | (own[3] & own[2] & own[1]));
    LifeVector todo = sees_super & ((lives ^ own[0]) | may_see_wall | is_label);
    if (todo[0] | todo[1] | todo[2] | todo[3])
        step_singly(&strip, &todo, &lives, neighbourhood, out, i);
}

LIFE_INLINE void step_super(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    const Base *base = data;
    for (int first = 0; first < LIFE_VECTORS; first += BATCH) {
        LifeVector lives[BATCH];
        follow_diagram(&base->diagram, tiles, first, lives);
        for (int i = 0; i < BATCH; i++)
            dress_super(tiles, out, first + i, lives[i], base->conditions.neighbourhood);
    }
}

LIFE_KERNEL(life_history, step_life_history);
LIFE_KERNEL(history, step_history);
LIFE_KERNEL(super, step_super);

const void *kernel_for_life_history(const char *id, const void *data)
{
    return life_history(id, data);
}

const void *kernel_for_history(const char *id, const void *data)
{
    return history(id, data);
}

const void *kernel_for_super(const char *id, const void *data)
{
    return super(id, data);
}
