#include "core/search/departures.h"

/* A ship must be this much further ahead to be taken out than to stay out. */
enum { SPARE_LEAD = 8, MAX_SHIP_CELLS = 40 };

static Envelope envelope_at(const Departure *it, int64_t generation)
{
    double time = (double)(generation - it->generation);
    return envelope_move(it->envelope, time * it->envelope.speed[0], time * it->envelope.speed[1]);
}

/* How far it is ahead of where the front could be after a stride. Along a diagonal, a front gains
 * at most two in a generation, and is felt two further on. */
static double lead_of(const Departure *it, int64_t front, int64_t generation, int64_t stride)
{
    Envelope box = envelope_at(it, generation);
    double rear = (it->diagonal & 1 ? -box.high[0] : box.low[0]) +
                  (it->diagonal & 2 ? -box.high[1] : box.low[1]);
    return rear - (double)(front + 2 * stride + 2);
}

static bool can_leave(const Departures *departures, const Departure *it, int64_t front,
                      int64_t stride)
{
    if (dish_along(it->diagonal, it->ship.dx, it->ship.dy) <= 0 ||
        lead_of(it, front, it->generation, stride) < SPARE_LEAD)
        return false;
    for (int i = 0; i < departures->count; i++) {
        Envelope other = envelope_at(&departures->items[i], it->generation);
        if (envelopes_meet(&it->envelope, &other))
            return false;
    }
    return true;
}

/* All of the recogniser's clusters leave, or none. */
static bool take_ships(Departures *departures, Dish *dish, const Recogniser *seen, int diagonal,
                       int64_t front, int64_t stride, Error *error)
{
    int before = departures->count;
    for (size_t i = 0; i < seen->clusters.count; i++) {
        const Cluster *cluster = &seen->clusters.items[i];
        Departure it = {
            seen->shapes[i]->whole,
            envelope_move(seen->shapes[i]->envelope, (double)cluster->x, (double)cluster->y),
            cluster->x,
            cluster->y,
            seen->generation,
            diagonal};
        if (departures->count == MAX_DEPARTURES || !can_leave(departures, &it, front, stride)) {
            departures->count = before;
            return true;
        }
        departures->items[departures->count++] = it;
    }
    bool is_fine = true;
    for (Departure *it = departures->items + before; it < departures->items + departures->count;
         it++) {
        Object borrowed = it->ship;
        is_fine &= object_copy(&it->ship, &borrowed, error);
    }
    return is_fine && dish_flip(dish, &departures->cells, 0, 0, error);
}

bool departures_take(Departures *departures, Dish *dish, Recogniser *recogniser,
                     const DishCounts *counts, int64_t generation, int64_t stride, Task *task)
{
    for (int diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        int64_t front;
        if (!dish_vanguard(dish, diagonal, counts->fronts[diagonal], &departures->cells, &front,
                           &task->error))
            return false;
        if (!departures->cells.count || departures->cells.count > MAX_SHIP_CELLS)
            continue;
        if (!recogniser_look(recogniser, &departures->cells, generation, 1, false, task) ||
            (!recogniser->strangers &&
             !take_ships(departures, dish, recogniser, diagonal, front, stride, &task->error)))
            return false;
    }
    return true;
}

bool departures_recall(Departures *departures, Dish *dish, const DishCounts *counts,
                       int64_t generation, int64_t stride, Error *error)
{
    bool is_all = !counts;
    for (int i = 0; !is_all && i < departures->count; i++) {
        const Departure *it = &departures->items[i];
        is_all = lead_of(it, counts->fronts[it->diagonal], generation, stride) < 0;
    }
    bool is_fine = true;
    for (int i = 0; is_all && is_fine && i < departures->count; i++) {
        const Departure *it = &departures->items[i];
        Stance now = object_after(&it->ship, generation - it->generation);
        is_fine = dish_flip(dish, now.cells, it->x + now.dx, it->y + now.dy, error);
    }
    if (is_all)
        departures_clear(departures);
    return is_fine;
}

int64_t departures_population(const Departures *departures, int64_t generation)
{
    size_t population = 0;
    for (const Departure *it = departures->items; it < departures->items + departures->count; it++)
        population += object_after(&it->ship, generation - it->generation).cells->count;
    return (int64_t)population;
}

void departures_clear(Departures *departures)
{
    while (departures->count)
        object_free(&departures->items[--departures->count].ship);
}

void departures_free(Departures *departures)
{
    departures_clear(departures);
    cells_free(&departures->cells);
}
