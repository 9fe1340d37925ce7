/* Rules with `update` or `block`, built once for each fault, which FAULT names. */
#include <life/rule.h>

enum { STRAY, DRAW, HIGH, KNOB, TALLY, WEIGHT, VALUE, HUGE_SUM, REACH, LOOP, SPILL, FIFTH };

// NOLINTBEGIN(misc-redundant-expression): in each build, FAULT is one of these itself

static const LifeParam params[] = {LIFE_PARAM("knob", 1, 0, 3, .is_whole = 1), {0}};
static unsigned calls;

static int range_for(const float *param)
{
    return FAULT == REACH ? (int)param[0] : 2;
}

static int weight(int dx, int dy, const float *param)
{
    (void)param;
    return FAULT == HUGE_SUM ? 1 << 27 : FAULT == WEIGHT && dx == 2 && dy == 1 ? (int)calls++ : 1;
}

static int value(uint8_t state)
{
    return FAULT == VALUE ? (int)(calls++ % 3) : state;
}

/* Most faults show only where all is alive. */
static uint8_t update(LifeCell *cell)
{
    if (cell->sum < cell->total)
        return 0;
    if (FAULT == STRAY)
        return life_at(cell, -3, 1);
    if (FAULT == DRAW)
        return life_random(cell) < 0.5f;
    if (FAULT == TALLY)
        return ++calls % 1000 == 0;
    return FAULT == HIGH ? 2 : FAULT == KNOB ? cell->params[0] > 2 ? 7 : 1 : 1;
}

static void block(uint8_t cells[4], LifeCell *cell)
{
    volatile int last = 3 + (FAULT == FIFTH);
    cells[2] = FAULT == SPILL ? (uint8_t)(cells[0] + cell->state) : cells[last];
}

static void run_wrongly(const LifeSheet *sheet, uint8_t *out)
{
    for (int i = 0; i < sheet->height * LIFE_SHEET_SIDE; i++)
        out[i] = 0;
}

static const void *extension(const char *id, const void *data)
{
    static const LifeRule model = {.update = update};
    static const LifeLoops loops = {&model, run_wrongly};
    return FAULT == LOOP && !data && __builtin_strcmp(id, LIFE_LOOPS_PORTABLE) == 0 ? &loops : NULL;
}

static const LifeRule by_cell = {sizeof by_cell,
                                 NAME,
                                 2,
                                 .extension = extension,
                                 .update = update,
                                 .range = 2,
                                 .range_for = range_for,
                                 .weight = weight,
                                 .value = value,
                                 .params = params};
static const LifeRule by_block = {sizeof by_block, NAME, 2, .block = block};

LIFE_MODULE(.rule = FAULT < SPILL ? &by_cell : &by_block);
// NOLINTEND(misc-redundant-expression)
