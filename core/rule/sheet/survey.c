#include "core/rule/sheet/survey.h"

#include <stdlib.h>

enum { MAX_PHASES = 1 << 18, RANDOM_TRIALS = 4096, FORCED_DRAWS = 8 };

/* The cells that a survey may fill in, in all. A large range gets fewer samples. */
enum { CELL_BUDGET = 1 << 16, MIN_SAMPLES = 2, MAX_SAMPLES = 512 };

static size_t side_of(const Law *law)
{
    return 2 * (size_t)law->range + 1;
}

static Query query_on(const Law *law, const uint8_t *square)
{
    return (Query){square + side_of(law) * side_of(law) / 2, .stride = (ptrdiff_t)side_of(law)};
}

/* The inverse modulo 2^32, by Newton's method: each step doubles the bits that are right. */
static uint32_t inverse_of(uint32_t odd)
{
    uint32_t inverse = odd;
    for (int i = 0; i < 4; i++)
        inverse *= 2 - odd * inverse;
    return inverse;
}

/* Runs life_random backwards, to find dice whose draw of some number, from 1, has these bits. */
static Dice dice_that_give(uint32_t bits, uint32_t draw, uint32_t key)
{
    bits *= inverse_of(LIFE_RANDOM_SECOND);
    bits = (bits ^ bits >> 15 ^ bits >> 30 ^ key) * inverse_of(LIFE_RANDOM_FIRST);
    return (Dice){(bits ^ bits >> 16) - draw * LIFE_RANDOM_STEP, key};
}

/* A birth with a chance of one in a million would slip through a sample, but not past a draw of 0.
 */
static Dice dice_for_trial(uint64_t bits)
{
    uint32_t kind = bits & 3, draw = 1 + (bits >> 2) % FORCED_DRAWS, key = (uint32_t)(bits >> 32);
    return dice_that_give(kind == 0 ? 0 : kind == 1 ? UINT32_MAX : (uint32_t)bits, draw, key);
}

/* A rule is likeliest to single out the ends or the middle of its period. */
static int64_t sample_phase(int period, uint64_t *random)
{
    uint64_t bits = random_next(random);
    const int64_t likely[] = {0, period / 2, period - 1, (int64_t)((bits >> 2) % (uint64_t)period)};
    return likely[bits & 3];
}

static void choose_phase(const Law *law, Query *query, int64_t trial, bool tries_all,
                         uint64_t *random)
{
    int places = law->place_period;
    query->x = tries_all ? trial % places : sample_phase(places, random);
    query->y = tries_all ? trial / places % places : sample_phase(places, random);
    query->generation =
        tries_all ? trial / places / places : sample_phase(law->time_period, random);
}

unsigned survey_uniform_board(const Law *law, uint8_t state)
{
    size_t size = side_of(law) * side_of(law);
    uint8_t *square = malloc(size);
    if (!square)
        return 0;
    Query query = query_on(law, memset(square, state, size));
    int32_t sum = (int32_t)((int64_t)law->weights.total * law->weights.values[state]);
    double phases = (double)law->place_period * law->place_period * law->time_period;
    /* Without weights, each answer may look at every cell in range. */
    size_t affordable = law->has_weights ? MAX_PHASES : MAX(MAX_PHASES * 64 / size, 64);
    int64_t trials = (int64_t)MIN(phases, MAX_PHASES);
    if (law->is_random)
        trials = MAX(trials, (int64_t)MIN(RANDOM_TRIALS, affordable));
    unsigned outcomes = 0;
    uint64_t random = 0;
    for (int64_t trial = 0; trial < trials && outcomes != (SOME_DEAD | SOME_ALIVE); trial++) {
        choose_phase(law, &query, trial, phases <= MAX_PHASES, &random);
        Answer answer = law_answer_with(law, query, sum, dice_for_trial(random_next(&random)));
        for (int i = 0; i < (law->definition->block ? 4 : 1); i++)
            outcomes |= answer.states[i] && answer.states[i] < law->definition->states ? SOME_ALIVE
                                                                                       : SOME_DEAD;
    }
    free(square);
    return outcomes;
}

static bool has_symmetric_weights(const Weights *weights, Orientation way)
{
    for (int y = -weights->range; y <= weights->range; y++)
        for (int x = -weights->range; x <= weights->range; x++)
            if (weights_at(weights, 0, x, y) !=
                weights_at(weights, 0, way.xx * x + way.xy * y, way.yx * x + way.yy * y))
                return false;
    return true;
}

/* The same sample gives the same cells, turned by `way`. Samples differ in their density. */
static void fill_square(const Law *law, uint8_t *square, int sample, Orientation way,
                        Lattice lattice)
{
    int range = law->range;
    uint64_t salt = scramble((uint64_t)sample + 1), live_states = law->definition->states - 1;
    for (int y = -range; y <= range; y++)
        for (int x = -range; x <= range; x++) {
            int place = (way.yx * x + way.yy * y) * 4 * LIFE_MAX_RANGE + way.xx * x + way.xy * y;
            uint64_t bits = scramble(salt + (uint64_t)place);
            bool is_seen = lattice == LATTICE_SQUARE || abs(x - y) <= range;
            bool is_alive = is_seen && (int)(bits & 15) <= (sample + 7) % 16;
            *square++ = (uint8_t)(is_alive ? 1 + ((bits >> 32) * live_states >> 32) : 0);
        }
}

bool survey_is_symmetric(const Law *law, Orientation way, Lattice lattice)
{
    size_t size = side_of(law) * side_of(law);
    uint8_t *square = malloc(size);
    bool is_same = square && (!law->has_weights || has_symmetric_weights(&law->weights, way));
    int samples = CLAMP((int)(CELL_BUDGET / size), MIN_SAMPLES, MAX_SAMPLES);
    for (int sample = 0; is_same && sample < samples; sample++) {
        fill_square(law, square, sample, (Orientation){1, 0, 0, 1}, lattice);
        Answer upright = law_answer(law, query_on(law, square));
        fill_square(law, square, sample, way, lattice);
        is_same = law_answer_with(law, query_on(law, square), upright.sum, (Dice){0}).states[0] ==
                  upright.states[0];
    }
    free(square);
    return is_same;
}
