#include "core/search/sieve.h"

#include "core/analysis/rhythm.h"

/* When the population has been the same for a few strides, the cells are worth a look; and after
 * more, worth studying if they are new. */
enum { STEADY_TO_LOOK = 3, STEADY_TO_STUDY = 8, STRIDES_A_RHYTHM = 16, STRIDES_A_DEPARTURE = 4 };

/* Near Identify's limits, it alone knows whether it would give up. */
enum { MAX_USUAL_CELLS = 4000, MAX_USUAL_TIME = IDENTIFY_GENERATIONS / 2, MAX_RESTLESS_LOOKS = 6 };

typedef struct {
    Sieve *sieve;
    int64_t stride, strides;
    int64_t steady, next_look, restless_looks;
    int64_t least_work, most_work, peak;
} Play;

static int64_t stride_of(const Sieve *sieve)
{
    int64_t period = sieve->dish.spec.rule->traits.period;
    return SIEVE_STRIDE % period ? SIEVE_STRIDE * period : SIEVE_STRIDE;
}

static bool is_unusual(const Play *play, int64_t rhythm)
{
    return play->sieve->populations[play->strides] > MAX_USUAL_CELLS ||
           play->peak > IDENTIFY_POPULATION / 2 || play->most_work > IDENTIFY_BLOCK_STEPS / 2 ||
           play->strides * play->stride > MAX_USUAL_TIME ||
           rhythm * play->stride > IDENTIFY_RHYTHM || play->restless_looks > MAX_RESTLESS_LOOKS;
}

static bool look(Play *play, int64_t rhythm, bool may_study, SoupFate *fate, Task *task)
{
    Sieve *sieve = play->sieve;
    AshKind kind;
    if (is_unusual(play, rhythm)) {
        *fate = may_study ? SOUP_UNUSUAL : *fate;
        return true;
    }
    if (!departures_recall(&sieve->departures, &sieve->dish, NULL, play->strides * play->stride, 0,
                           &task->error) ||
        !dish_cells(&sieve->dish, &sieve->cells, &task->error) ||
        !recogniser_look(&sieve->recogniser, &sieve->cells, play->strides * play->stride,
                         4 * rhythm * play->stride, may_study, task) ||
        !ash_examine(&sieve->recogniser, &kind, task))
        return false;
    *fate = kind == ASH_SETTLED ? SOUP_SETTLED : *fate;
    play->restless_looks += kind == ASH_RESTLESS && may_study;
    play->next_look = play->strides + (kind == ASH_STRANGE ? STEADY_TO_STUDY - play->steady
                                                           : 2 + play->steady / 2 + rhythm);
    return true;
}

static bool take_stride(Play *play, DishCounts *counts, Task *task)
{
    Sieve *sieve = play->sieve;
    if (!task_poll(task, PROGRESS_UNKNOWN) || !dish_advance(&sieve->dish, play->stride, task) ||
        !dish_count(&sieve->dish, counts, &task->error))
        return false;
    int64_t now = ++play->strides * play->stride;
    Departures *departures = &sieve->departures;
    uint32_t *population = &sieve->populations[play->strides];
    counts->population += departures_population(departures, now);
    *population = (uint32_t)counts->population;
    play->steady = population[0] == population[-1] ? play->steady + 1 : 0;
    play->peak = MAX(play->peak, counts->population);
    int64_t work = play->stride * identify_block_work(&sieve->dish.spec.rule->traits);
    play->least_work += work * counts->least_blocks;
    play->most_work += work * (counts->most_blocks + 4 * departures->count);
    int away = departures->count;
    return departures_recall(departures, &sieve->dish, counts, now, play->stride, &task->error) &&
           (play->strides % STRIDES_A_DEPARTURE || play->steady || departures->count < away ||
            departures_take(departures, &sieve->dish, &sieve->recogniser, counts, now, play->stride,
                            task));
}

bool sieve_play(Sieve *sieve, const Cells *soup, SoupFate *fate, Task *task)
{
    Play play = {sieve, .stride = stride_of(sieve)};
    sieve->populations[0] = (uint32_t)soup->count;
    *fate = play.stride > IDENTIFY_RHYTHM ? SOUP_UNUSUAL : SOUP_UNSETTLED;
    departures_clear(&sieve->departures);
    if (!dish_fill(&sieve->dish, soup, &task->error))
        return false;
    while (*fate == SOUP_UNSETTLED && play.strides * play.stride < IDENTIFY_GENERATIONS &&
           play.peak <= IDENTIFY_POPULATION && play.least_work <= IDENTIFY_BLOCK_STEPS * 5 / 4) {
        DishCounts counts;
        if (!take_stride(&play, &counts, task))
            return false;
        bool is_calm = counts.is_asleep || !counts.population;
        int64_t rhythm = is_calm || play.steady >= STEADY_TO_LOOK ? 1
                         : play.strides % STRIDES_A_RHYTHM
                             ? 0
                             : rhythm_find(sieve->populations, play.strides, 2, IDENTIFY_RHYTHM,
                                           STEADY_TO_STUDY);
        if (rhythm && (is_calm || play.strides >= play.next_look) &&
            !look(&play, rhythm, is_calm || rhythm > 1 || play.steady >= STEADY_TO_STUDY, fate,
                  task))
            return false;
    }
    return true;
}

/* Listing the cells is slow, so that is left out where the population tells enough: if it differs,
 * or within a stride that began as the ash would have. */
static bool is_ash(Sieve *sieve, int64_t now, bool was_ash, bool *is, Error *error)
{
    DishCounts counts;
    if (!dish_count(&sieve->dish, &counts, error))
        return false;
    *is = counts.population == ash_population(&sieve->recogniser, now);
    if (!*is || was_ash)
        return true;
    if (!dish_cells(&sieve->dish, &sieve->cells, error))
        return false;
    *is = cells_digest(&sieve->cells, 0, 0) == ash_digest(&sieve->recogniser, now);
    return true;
}

/* The populations narrow it down, and a replay finds the last generation that was anything else. */
bool sieve_settling_time(Sieve *sieve, const Cells *soup, int64_t *time, Task *task)
{
    const Recogniser *ash = &sieve->recogniser;
    int64_t stride = stride_of(sieve), strides = ash->generation / stride;
    while (strides && sieve->populations[strides] == ash_population(ash, strides * stride))
        strides--;
    *time = strides * stride;
    bool is_fine =
        dish_fill(&sieve->dish, soup, &task->error) && dish_advance(&sieve->dish, *time, task);
    bool is_settled = false;
    for (int64_t now = *time; is_fine && now < ash->generation; now++) {
        is_fine = task_poll(task, PROGRESS_UNKNOWN) &&
                  is_ash(sieve, now, is_settled && now % stride, &is_settled, &task->error) &&
                  dish_advance(&sieve->dish, 1, task);
        *time = is_settled ? *time : now + 1;
    }
    return is_fine;
}

void sieve_free(Sieve *sieve)
{
    dish_free(&sieve->dish);
    departures_free(&sieve->departures);
    recogniser_free(&sieve->recogniser);
    cells_free(&sieve->cells);
}
