#include "core/world/soup.h"

#include "core/base/basics.h"
#include "core/world/pen.h"

enum { DENSITY_BITS = 20 };

/* 64 cells, each alive with a chance of `density` / 2^DENSITY_BITS. An `or` with random bits takes
 * a chance p to (1 + p) / 2 and an `and` takes it to p / 2, which writes it out in binary. */
static uint64_t random_cells(uint64_t *random, uint32_t density)
{
    if (density >> DENSITY_BITS)
        return UINT64_MAX;
    uint64_t cells = 0;
    for (int bit = 0; bit < DENSITY_BITS; bit++)
        cells = density >> bit & 1 ? cells | random_next(random) : cells & random_next(random);
    return cells;
}

/* The running totals of the live states' weights: state s has the lots from totals[s - 1] on. */
typedef struct {
    int states;
    bool is_even;
    uint32_t totals[MAX_STATES];
} Lottery;

static Lottery lottery_for(const Soup *soup, const Rule *rule)
{
    Lottery lottery = {.states = rule->states};
    for (int state = 1; state < rule->states; state++)
        lottery.totals[state] = lottery.totals[state - 1] + soup->weights[state];
    lottery.is_even = lottery.totals[rule->states - 1] == 0;
    return lottery;
}

static uint8_t draw_state(const Lottery *lottery, uint64_t bits)
{
    if (lottery->is_even)
        return (uint8_t)(1 + ((bits >> 32) * (uint64_t)(lottery->states - 1) >> 32));
    uint64_t lot = (bits >> 32) * lottery->totals[lottery->states - 1] >> 32;
    uint8_t state = 1;
    while (lottery->totals[state] <= lot)
        state++;
    return state;
}

static void deal_states(uint64_t *random, uint64_t live, const Lottery *lottery, uint64_t *planes)
{
    if (lottery->states == 2) {
        planes[0] = live;
        return;
    }
    for (; live; live &= live - 1) {
        uint64_t state = draw_state(lottery, random_next(random));
        for (int p = 0; state; p++, state >>= 1)
            planes[p] |= (state & 1) << __builtin_ctzll(live);
    }
}

static bool fill_rows(Pen *pen, Soup soup, Task *task)
{
    Lottery lottery = lottery_for(&soup, world_spec(pen->world).rule);
    Area area = grid_area((Grid){soup.width, soup.height, .wraps = false});
    uint32_t density = (uint32_t)(soup.density * (1 << DENSITY_BITS) + 0.5);
    uint64_t random = scramble(soup.seed);
    for (int64_t y = area.top; density && y <= area.bottom; y++) {
        if (!task_poll(task, (double)(y - area.top) / (double)soup.height))
            return false;
        for (int64_t x = area.left; x <= area.right; x += 64) {
            uint64_t planes[MAX_PLANES] = {0};
            uint64_t live = random_cells(&random, density);
            live &= low_bits((int)MIN(area.right + 1 - x, 64));
            deal_states(&random, live, &lottery, planes);
            if (live && !pen_word(pen, x, y, live, planes, &task->error))
                return false;
        }
    }
    return true;
}

/* The lowest number among the places that the symmetry takes a cell to. */
static uint64_t first_twin(const Soup *soup, int64_t x, int64_t y)
{
    /* A bit for each way: 1 mirrors x, 2 mirrors y, and 4 swaps them. */
    static const uint8_t ways[] = {0x01, 0x03, 0x0F, 0x09, 0x69, 0xFF};
    uint64_t first = UINT64_MAX;
    for (int way = 0; way < 8; way++) {
        int64_t column = way & 1 ? soup->width - 1 - x : x,
                row = way & 2 ? soup->height - 1 - y : y;
        if (ways[soup->symmetry] >> way & 1)
            first =
                MIN(first, (uint64_t)(way & 4 ? column * MAX_SIDE + row : row * MAX_SIDE + column));
    }
    return first;
}

static bool fill_symmetrically(Pen *pen, Soup soup, Task *task)
{
    Lottery lottery = lottery_for(&soup, world_spec(pen->world).rule);
    if (soup.symmetry >= SYMMETRY_QUARTER_TURN)
        soup.width = soup.height = MIN(soup.width, soup.height);
    Area area = grid_area((Grid){soup.width, soup.height, .wraps = false});
    uint64_t density = (uint64_t)(soup.density * (1 << DENSITY_BITS) + 0.5);
    for (int64_t y = 0; y < soup.height; y++) {
        if (!task_poll(task, (double)y / (double)soup.height))
            return false;
        for (int64_t x = 0; x < soup.width; x++) {
            uint64_t random = scramble(soup.seed) + scramble(first_twin(&soup, x, y)),
                     bits = random_next(&random);
            uint8_t state = draw_state(&lottery, bits);
            if ((bits & low_bits(DENSITY_BITS)) < density &&
                !pen_run(pen, area.left + x, area.top + y, 1, state, &task->error))
                return false;
        }
    }
    return true;
}

bool soup_fill(World *world, Soup soup, Task *task)
{
    const Rule *rule = world_spec(world).rule;
    if (soup.weight_count >= rule->states)
        return fail(&task->error, "there are %d weights, but the live states of %s end at %d",
                    soup.weight_count, rule->name, rule->states - 1);
    WorldSpec spec = world_spec(world);
    Count cells = (Count)soup.width * soup.height;
    Count blocks = cells * MIN(soup.density / 2, 1.0 / (BLOCK_SIDE * BLOCK_SIDE));
    if (!budget_check(&spec.resources->budget, blocks * world_block_bytes(spec), &task->error))
        return false;
    Pen pen;
    pen_begin(&pen, world);
    return pen_end(&pen, (soup.symmetry ? fill_symmetrically : fill_rows)(&pen, soup, task),
                   &task->error);
}
