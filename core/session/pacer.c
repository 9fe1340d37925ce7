#include "core/session/pacer.h"

#include "core/base/basics.h"

#define BATCH_SECONDS 0.004

#define MAX_BACKLOG 0.1  /* seconds; a game that cannot keep up does not race to catch up later */
#define GROWTH_EVERY 0.2 /* seconds between doublings in Hyperspeed, so that one can watch */
#define SLOW_LEAP 0.5
#define MEASURE_OVER 0.5

/* Even a board on which nothing moves plays no more than this for one frame. */
#define MAX_BATCH (INT64_C(1) << 20)
#define MAX_LEAP (INT64_C(1) << 48)

void pacer_start(Pacer *pacer, double now)
{
    *pacer = (Pacer){pacer->speed, pacer->step,        pacer->is_hyperspeed, .batch = 1,
                     .due = now,   .last_growth = now, .measured_since = now};
}

static bool is_metered(const Pacer *pacer)
{
    return pacer->speed > 0 && !pacer->is_hyperspeed;
}

double pacer_wait(const Pacer *pacer, double now)
{
    return MAX(pacer->due - now, 0);
}

int64_t pacer_next(const Pacer *pacer, double now)
{
    if (now < pacer->due)
        return 0;
    if (pacer->is_hyperspeed)
        return pacer->batch;
    int64_t owed = 1 + (int64_t)(MIN(now - pacer->due, MAX_BACKLOG) * pacer->speed);
    return (is_metered(pacer) ? MIN(owed, pacer->batch) : pacer->batch) * pacer->step -
           pacer->into_step;
}

static void adapt_leap(Pacer *pacer, bool is_whole, double start, double end)
{
    pacer->due = start + FRAME_SECONDS;
    if (is_whole && end - start < SLOW_LEAP && end - pacer->last_growth >= GROWTH_EVERY) {
        pacer->batch = MIN(pacer->batch * 2, MAX_LEAP);
        pacer->last_growth = end;
    }
}

static void adapt_batch(Pacer *pacer, int64_t generations, double start, double end)
{
    int64_t steps = (pacer->into_step + generations) / pacer->step;
    int64_t most = MAX(MAX_BATCH / pacer->step, 1);
    pacer->into_step = (pacer->into_step + generations) % pacer->step;
    if (is_metered(pacer))
        pacer->due = MAX(pacer->due, end - MAX_BACKLOG) + (double)steps / pacer->speed;
    else
        pacer->due = steps == most ? start + FRAME_SECONDS : end;

    if (steps == pacer->batch && end - start < BATCH_SECONDS / 2)
        pacer->batch = MIN(pacer->batch * 2, most);
    else if (end - start > 2 * BATCH_SECONDS)
        pacer->batch = MAX(pacer->batch / 2, 1);
}

void pacer_played(Pacer *pacer, int64_t generations, double start, double end)
{
    if (pacer->is_hyperspeed)
        adapt_leap(pacer, generations == pacer->batch, start, end);
    else
        adapt_batch(pacer, generations, start, end);
    pacer->measured += (double)generations;
    if (end - pacer->measured_since >= MEASURE_OVER) {
        pacer->rate = pacer->measured / (end - pacer->measured_since);
        pacer->measured = 0;
        pacer->measured_since = end;
    }
}
