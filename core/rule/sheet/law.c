#include "core/rule/sheet/law.h"

/* Loops that were made for another function would quietly play another rule. */
static const LifeLoops *find_loops(const Law *law, Extension *extension)
{
    const LifeRule *rule = law->definition;
    const char *id = law->isa == ISA_AVX2 ? LIFE_LOOPS_AVX2 : LIFE_LOOPS_PORTABLE;
    const LifeLoops *loops = extension ? extension(id, rule->data) : NULL;
    const LifeRule *model = loops ? loops->model : NULL;
    bool is_its_own = model && model->next == rule->next && model->update == rule->update &&
                      model->block == rule->block &&
                      (!model->range || model->range_for || (int)model->range == law->range);
    return is_its_own ? loops : NULL;
}

/* Tries every sum. If the rule looks at no neighbour for any of them, it never does. */
static bool find_span(Law *law, uint8_t state)
{
    const uint8_t cells[9] = {[4] = state};
    int most = law->weights.most_sum - law->weights.least_sum, first = 0, last = 0, count = 0;
    Law near = *law;
    near.range = 1;
    for (int sum = 0; sum <= most; sum++) {
        Answer answer = law_answer_with(&near, (Query){cells + 4, .stride = 3},
                                        law->weights.least_sum + sum, (Dice){0});
        if (answer.has_looked)
            return false;
        if (answer.states[0] == 1) {
            first = count++ ? first : sum;
            last = sum;
        }
    }
    law->spans.first[state] =
        (uint8_t)((uint32_t)law->weights.least_sum + (uint32_t)(count ? first : UINT8_MAX));
    law->spans.extent[state] = (uint8_t)(last - first);
    return count ? count == last - first + 1 : most < UINT8_MAX;
}

static bool add_weights(Law *law, Error *error)
{
    if (!weights_init(&law->weights, law->definition, law->values, law->range, law->place_period,
                      error) ||
        !sum_plan_init(&law->plan, &law->weights, error))
        return false;
    law->has_spans = law->definition->states == 2 && law->plan.lane == 1 && !law->is_random &&
                     law->place_period == 1 && law->time_period == 1 && find_span(law, 0) &&
                     find_span(law, 1);
    return true;
}

bool law_init(Law *law, const LifeRule *definition, Extension *more, const Tuning *tuning, Isa isa,
              Error *error)
{
    int period = (int)MAX(definition->period, 1), most = (int)MAX(definition->range, 1);
    *law = (Law){definition,
                 .seed = tuning->seed,
                 .isa = isa,
                 .place_period = period,
                 .time_period = definition->flags & LIFE_PLACE_ONLY ? 1 : period,
                 .is_random = definition->flags & LIFE_RANDOM,
                 .has_weights = definition->weight || definition->family_weight};
    memcpy(law->values, tuning->values, sizeof law->values);
    int range = definition->range_for ? definition->range_for(law->values) : most;
    if (range > most)
        return fail(error, "range_for of the rule %s gives %d, but its range is %d",
                    definition->name, range, most);
    law->range = MAX(range, 1);
    law->reach = law->range + (definition->block != NULL);
    law->loops = find_loops(law, definition->extension);
    law->loops = law->loops ? law->loops : find_loops(law, more);
    return !law->has_weights || add_weights(law, error);
}

void law_free(Law *law)
{
    weights_free(&law->weights);
    sum_plan_free(&law->plan);
}

uint64_t law_salt(const Law *law, int64_t generation)
{
    uint64_t seed = law->seed;
    return scramble(random_next(&seed) + (uint64_t)generation * 0xD1B54A32D192ED03);
}

Answer law_answer_with(const Law *law, Query query, int32_t sum, Dice dice)
{
    const LifeRule *rule = law->definition;
    LifeCell cell = {
        *query.self,
        sum,
        law->weights.total,
        law->values,
        rule->data,
        (int32_t)modulo(query.x, law->place_period),
        (int32_t)modulo(query.y, law->place_period),
        (int32_t)modulo(query.generation, law->time_period),
        {query.self, query.stride, law->range, .counter = dice.counter, .key = dice.key}};
    const uint8_t *around = cell.host.around;
    life_gather(cell.host.around, query.self, query.stride);
    Answer answer = {{around[4], around[5], around[7], around[8]}, sum, .total = cell.total};
    if (rule->block)
        rule->block(answer.states, &cell);
    else
        answer.states[0] = rule->update ? rule->update(&cell) : rule->next(around, rule->data);
    answer.has_drawn = cell.host.counter != dice.counter;
    answer.has_looked = cell.host.has_looked;
    answer.stray_dx = cell.host.stray_dx;
    answer.stray_dy = cell.host.stray_dy;
    return answer;
}

Answer law_answer(const Law *law, Query query)
{
    Dice dice = {0};
    if (law->is_random) {
        uint64_t salt = law_salt(law, query.generation);
        dice = law_row_dice(salt, query.y);
        dice.counter += law_column_counter(salt, query.x);
    }
    const Weights *weights = &law->weights;
    int32_t sum = law->has_weights ? weights_sum(weights, weights_index(weights, query.x, query.y),
                                                 query.self, query.stride)
                                   : 0;
    return law_answer_with(law, query, sum, dice);
}

uint8_t law_next_state(const Law *law, Query query)
{
    bool is_block = law->definition->block != NULL;
    int right = is_block && (query.x ^ query.generation) & 1;
    int down = is_block && (query.y ^ query.generation) & 1;
    query.self -= down * query.stride + right;
    query.x -= right;
    query.y -= down;
    uint8_t state = law_answer(law, query).states[2 * down + right];
    return state < law->definition->states ? state : 0;
}
