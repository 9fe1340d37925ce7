#include "core/search/ash.h"

#include <stdlib.h>

/* Larger objects whose boxes overlap are taken to touch, without comparing their cells. */
enum { MAX_COMPARISONS = 4096 };

static bool phases_touch(const Cells *a, const Cells *b, int64_t dx, int64_t dy, int distance)
{
    for (const Cell *p = a->items; p < a->items + a->count; p++)
        for (const Cell *q = b->items; q < b->items + b->count; q++)
            if (llabs(q->x + dx - p->x) <= distance && llabs(q->y + dy - p->y) <= distance)
                return true;
    return false;
}

/* For two that keep pace, of which the second is (dx, dy) further on. */
static bool may_touch(const Object *a, const Object *b, int64_t dx, int64_t dy, int distance)
{
    if (object_moves(a) || object_cell_count(a) * object_cell_count(b) > MAX_COMPARISONS)
        return true;
    for (int64_t i = 0; i < a->period * b->period; i++)
        if (phases_touch(&a->phases[i / b->period], &b->phases[i % b->period], dx, dy, distance))
            return true;
    return false;
}

/* Most pairs are like this, and it is quicker to tell than where envelopes meet. */
static bool is_far_below(const Shape *a, const Shape *b, int64_t distance)
{
    return (a->envelope.speed[1] >= b->envelope.speed[1]) &
           (a->envelope.low[1] + (double)distance > b->envelope.high[1]);
}

/* Joins the clusters that keep pace and may touch, and says whether there were any. */
static bool join_neighbours(Recogniser *recogniser, bool *is_crossing)
{
    Clusters *clusters = &recogniser->clusters;
    bool has_joined = false;
    for (size_t i = 0; i < clusters->count && !*is_crossing; i++) {
        const Shape *a = recogniser->shapes[i];
        for (size_t k = 0; k < i; k++) {
            const Shape *b = recogniser->shapes[k];
            if (is_far_below(a, b, clusters->items[i].y - clusters->items[k].y))
                continue;
            int64_t dx = clusters->items[k].x - clusters->items[i].x;
            int64_t dy = clusters->items[k].y - clusters->items[i].y;
            Envelope other = envelope_move(b->envelope, (double)dx, (double)dy);
            if (!envelopes_meet(&a->envelope, &other))
                continue;
            if (!object_keeps_pace(&a->whole, &b->whole)) {
                *is_crossing = true;
            } else if (may_touch(&a->whole, &b->whole, dx, dy,
                                 2 * recogniser->spec.rule->traits.reach)) {
                clusters_join(clusters, i, k);
                has_joined = true;
            }
        }
    }
    return has_joined;
}

/* A part of an object may be restless without another that would come back alone, as a queen bee is
 * without its blocks. So a restless cluster takes in more and more of what is around it. */
bool ash_examine(Recogniser *recogniser, AshKind *kind, Task *task)
{
    for (int times = 4;;) {
        bool is_crossing = false;
        *kind = recogniser->strangers ? ASH_STRANGE : ASH_RESTLESS;
        if (recogniser->strangers || (recogniser->restless && times > 16))
            return true;
        if (recogniser->restless) {
            clusters_widen(&recogniser->clusters, times * recogniser->spec.rule->traits.reach, 1);
            times *= 2;
        } else if (!join_neighbours(recogniser, &is_crossing) || is_crossing) {
            *kind = is_crossing ? ASH_CROSSING : ASH_SETTLED;
            return true;
        }
        if (!recogniser_look_again(recogniser, task))
            return false;
    }
}

static Stance stance_of(const Recogniser *recogniser, size_t index, int64_t generation)
{
    return object_after(&recogniser->shapes[index]->whole, generation - recogniser->generation);
}

uint64_t ash_digest(const Recogniser *recogniser, int64_t generation)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < recogniser->clusters.count; i++) {
        const Cluster *cluster = &recogniser->clusters.items[i];
        Stance it = stance_of(recogniser, i, generation);
        digest += cells_digest(it.cells, cluster->x + it.dx, cluster->y + it.dy);
    }
    return digest;
}

int64_t ash_population(const Recogniser *recogniser, int64_t generation)
{
    size_t population = 0;
    for (size_t i = 0; i < recogniser->clusters.count; i++)
        population += stance_of(recogniser, i, generation).cells->count;
    return (int64_t)population;
}
