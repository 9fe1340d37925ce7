#include "core/rule/vet/program/sample.h"

#include "core/base/str.h"
#include "core/rule/vet/program/guard.h"

#include <stdlib.h>

enum { SIDE = LIFE_SHEET_SIDE, READS_A_SAMPLE = 1 << 20 };

uint8_t sample_state(uint64_t *random, uint32_t states, uint32_t sixteenths_alive)
{
    uint64_t bits = random_next(random);
    uint32_t choice = bits & 16 ? MIN(states - 1, 1 + (uint32_t)(bits >> 5 & 3)) : states - 1;
    return (uint8_t)((bits & 15) < sixteenths_alive ? 1 + ((bits >> 32) * choice >> 32) : 0);
}

void sample_fill_block(Block *block, uint32_t states, uint32_t sixteenths_alive, uint64_t *random)
{
    for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++)
        block_set(block->words, bit_length(states - 1), UINT64_C(1) << i % BLOCK_SIDE,
                  i / BLOCK_SIDE, sample_state(random, states, sixteenths_alive));
}

Tuning sample_usual_tuning(ParamList list, const char *values)
{
    Error error;
    Tuning tuning = params_initial(list);
    if (*values && !params_parse(list, values, &tuning, &error))
        guard_convict(NULL, "%s", error.message);
    return tuning;
}

/* First all at their least, then all at their most, and then mixed. */
static float choose_value(const Param *param, uint32_t index, uint64_t *random)
{
    uint64_t bits = random_next(random);
    float share = (float)(bits >> 40) / (1 << 24);
    const float choices[] = {
        param->least, param->most, param->initial,
        params_nearest(param, param->least * (1 - share) + param->most * share)};
    return choices[index < 4 ? index / 2 : bits % 4];
}

static Tuning choose_tuning(Sample *sample, const Subject *subject, uint32_t index,
                            uint64_t *random)
{
    const LifeRule *rule = subject->rule;
    Param params[MAX_PARAMS];
    int count;
    Error error;
    guard_begin("reading its parameters", NULL);
    if (!params_read(rule, params, &count, &error))
        guard_convict(NULL, "%s", error.message);
    ParamList list = {rule->name, params, count, rule->flags & LIFE_RANDOM};
    Tuning tuning = sample_usual_tuning(list, subject->values);
    for (int i = 0; i < count; i++) {
        float other = choose_value(&params[i], index, random);
        tuning.values[i] = index % 2 ? other : tuning.values[i];
        if (tuning.values[i] != params[i].initial)
            str_append(sample->setting, sizeof sample->setting, "%s%s=%s",
                       sample->setting[0] ? ", " : ", with ", params[i].name,
                       params_value_text(tuning.values[i]).text);
    }
    guard_set_circumstances(sample->setting);
    return tuning;
}

static int ask_range(const LifeRule *rule, const float *params)
{
    int most = (int)MAX(rule->range, 1);
    guard_begin("its range_for function", NULL);
    int range = rule->range_for ? rule->range_for(params) : most;
    if (range > most)
        guard_convict(NULL, "its range_for function gave %d, but its range is %d", range, most);
    if (rule->range_for && rule->range_for(params) != range)
        guard_convict(NULL, "its range_for function is not pure: it gave two different answers");
    return MAX(range, 1);
}

static int ask_weight(const LifeRule *rule, const LifeCell *cell, int index)
{
    int range = cell->host.range, dx = index % (2 * range + 1) - range,
        dy = index / (2 * range + 1) - range;
    return rule->family_weight ? rule->family_weight(dx, dy, cell)
                               : rule->weight(dx, dy, cell->params);
}

static int ask_value(const LifeRule *rule, const LifeCell *cell, int state)
{
    return rule->family_value ? rule->family_value((uint8_t)state, cell)
                              : rule->value((uint8_t)state);
}

/* Asks for a whole table forwards and then backwards, and compares digests that ignore the order.
 */
static void check_table(const char *what, int (*ask)(const LifeRule *, const LifeCell *, int),
                        int count, const LifeRule *rule, const LifeCell *cell)
{
    uint64_t difference = 0;
    guard_begin(what, NULL);
    for (int i = 0; i < count; i++, guard_tick())
        difference += scramble((uint64_t)i << 32 | (uint32_t)ask(rule, cell, i));
    for (int i = count; i-- > 0; guard_tick())
        difference -= scramble((uint64_t)i << 32 | (uint32_t)ask(rule, cell, i));
    if (difference)
        guard_convict(NULL, "%s is not pure: it gave two different answers", what);
}

static void check_tables(const LifeRule *rule, const float *params)
{
    LifeCell cell = {.params = params, .data = rule->data, .host.range = ask_range(rule, params)};
    int side = 2 * cell.host.range + 1;
    if (rule->weight || rule->family_weight)
        check_table("its weight function", ask_weight, side * side, rule, &cell);
    if (rule->value || rule->family_value)
        check_table("its value function", ask_value, (int)rule->states, rule, &cell);
    guard_begin(NULL, NULL);
}

/* The density runs from left to right, so that even wide sums differ. Some boards are full of the
 * highest state, for the highest sum. */
static void fill_board(Sample *sample, uint32_t states, uint32_t index, uint64_t *random)
{
    LifeSheet *sheet = &sample->sheet;
    int width = sample->side * SIDE + 2 * sheet->range;
    int height = sample->side * sheet->height + 2 * sheet->range;
    uint32_t left = (uint32_t)(random_next(random) % 17),
             right = (uint32_t)(random_next(random) % 17);
    sample->board = malloc((size_t)width * (size_t)height);
    if (!sample->board)
        _Exit(EXIT_FAILURE);
    for (int i = 0; i < width * height; i++) {
        uint32_t x = (uint32_t)(i % width), span = (uint32_t)width - 1;
        sample->board[i] =
            index % 14 == 2
                ? (uint8_t)(states - 1)
                : sample_state(random, states, (left * (span - x) + right * x + span / 2) / span);
    }
    sheet->stride = width;
    sheet->cells = sample->board + sheet->range * (width + 1);
}

static void choose_places(Sample *sample, uint64_t *random)
{
    const Law *law = &sample->law;
    LifeSheet *sheet = &sample->sheet;
    int64_t generation = (int64_t)(random_next(random) >> 8), step = sample->side;
    int64_t left = (int64_t)(random_next(random) >> 8) * step + generation % step;
    int64_t top = (int64_t)(random_next(random) >> 8) * step + generation % step;
    sheet->generation = (int32_t)(generation % law->time_period);
    for (int i = 0; i < SIDE; i++) {
        sheet->x[i] = (int32_t)((left + i * step) % law->place_period);
        sheet->y[i] = (int32_t)((top + i * step) % law->place_period);
        sheet->column_counters[i] = (uint32_t)random_next(random);
        sheet->row_counters[i] = (uint32_t)random_next(random);
        sheet->row_keys[i] = (uint32_t)random_next(random);
    }
}

static void add_up(Sample *sample)
{
    const Weights *weights = &sample->law.weights;
    const LifeSheet *sheet = &sample->sheet;
    for (int i = 0; sample->law.has_weights && i < SIDE * sheet->height; i++) {
        int column = i % SIDE, row = i / SIDE;
        sample->sums[i] =
            weights_sum(weights, weights_index(weights, sheet->x[column], sheet->y[row]),
                        sheet->cells + row * sheet->stride + column, sheet->stride);
    }
}

bool sample_make(Sample *sample, const Subject *subject, uint32_t index, Isa isa)
{
    const LifeRule *rule = subject->rule;
    uint64_t random = index;
    *sample = (Sample){.side = rule->block ? 2 : 1};
    Tuning tuning = choose_tuning(sample, subject, index, &random);
    check_tables(rule, tuning.values);
    Error error;
    bool is_accepted = law_init(&sample->law, rule, subject->more, &tuning, isa, &error);
    if (!is_accepted && !sample->setting[0])
        guard_convict(NULL, "%s", error.message);

    LifeSheet *sheet = &sample->sheet;
    *sheet = (LifeSheet){.width = SIDE,
                         .range = sample->law.range,
                         .total = sample->law.weights.total,
                         .highest = (uint8_t)(rule->states - 1),
                         .data = rule->data,
                         .sums = sample->sums};
    memcpy(sheet->params, tuning.values, sizeof sheet->params);
    sheet->height =
        (int32_t)MIN(1 + READS_A_SAMPLE / SIDE / sample_area(sample), SIDE / sample->side);
    if (!is_accepted)
        return false;
    fill_board(sample, rule->states, index, &random);
    choose_places(sample, &random);
    add_up(sample);
    return true;
}

void sample_free(Sample *sample)
{
    guard_set_circumstances(NULL);
    law_free(&sample->law);
    free(sample->board);
}
