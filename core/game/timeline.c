#include "core/game/timeline.h"

#include "core/base/basics.h"
#include "core/world/pace.h"

#include <math.h>
#include <stdlib.h>

/* After a copy, the world has to copy each tile that it writes to. Waiting for this much work in
 * between keeps that to a few per cent. */
#define MIN_SECONDS_APART 0.004
#define SECONDS_A_BYTE 2e-8

#define REPLAY_PATIENCE 0.1 /* seconds; a replay may have to cross what was once a leap */

Timeline *timeline_new(World *start, Error *error)
{
    Timeline *timeline = calloc(1, sizeof *timeline);
    if (!timeline) {
        error_set_memory(error);
        return NULL;
    }
    timeline->references = timeline->count = 1;
    timeline->first = timeline->last = world_generation(start);
    timeline->counted_until = timeline->first - !world_keeps_statistics(start);
    timeline->checkpoints[0] = world_copy(start, error);
    if (timeline->checkpoints[0])
        return timeline;
    free(timeline);
    return NULL;
}

void timeline_release(Timeline *timeline)
{
    if (!timeline || --timeline->references > 0)
        return;
    for (int i = 0; i < timeline->count; i++)
        world_free(timeline->checkpoints[i]);
    free(timeline);
}

static int64_t generation_at(const Timeline *timeline, int index)
{
    return index < timeline->count ? world_generation(timeline->checkpoints[index])
                                   : timeline->last + 1;
}

static int index_before(const Timeline *timeline, int64_t generation)
{
    int index = timeline->count - 1;
    while (index && generation_at(timeline, index) > generation)
        index--;
    return index;
}

/* The one to go leaves the smallest gap, for its distance from where the player is. */
bool timeline_thin(Timeline *timeline, int count, int64_t near)
{
    bool had_more = timeline->count > MAX(count, 1);
    while (timeline->count > MAX(count, 1)) {
        int victim = 1;
        double least = INFINITY;
        for (int i = 1; i < timeline->count; i++) {
            double gap = (double)(generation_at(timeline, i + 1) - generation_at(timeline, i - 1));
            double weight = gap * gap / (1 + fabs((double)(generation_at(timeline, i) - near)));
            victim = weight < least ? i : victim;
            least = MIN(weight, least);
        }
        world_free(timeline->checkpoints[victim]);
        for (timeline->count--; victim < timeline->count; victim++)
            timeline->checkpoints[victim] = timeline->checkpoints[victim + 1];
    }
    return had_more;
}

void timeline_keep(Timeline *timeline, World *world, size_t share)
{
    int64_t now = world_generation(world);
    int place = index_before(timeline, now) + 1,
        room = (int)MIN(share / world_footprint(world), MAX_CHECKPOINTS);
    bool has_lost_count = now <= timeline->counted_until && !world_keeps_statistics(world);
    Error ignored;
    World *copy = room > 1 && generation_at(timeline, place - 1) != now && !has_lost_count
                      ? world_copy(world, &ignored)
                      : NULL;
    if (copy || generation_at(timeline, place - 1) == now)
        timeline->unsaved_seconds = 0;
    if (!copy)
        return;
    for (int i = timeline->count++; i > place; i--)
        timeline->checkpoints[i] = timeline->checkpoints[i - 1];
    timeline->checkpoints[place] = copy;
    timeline_thin(timeline, room, now);
}

static double seconds_apart(const World *world)
{
    return MAX(MIN_SECONDS_APART, SECONDS_A_BYTE * (double)world_footprint(world));
}

/* A compact world cannot tell its footprint, and is replayed from its cache. */
double timeline_replay_seconds(const Timeline *timeline, const World *world)
{
    return MAX(timeline->unsaved_seconds, world_is_compact(world) ? 0 : seconds_apart(world));
}

void timeline_note(Timeline *timeline, World *world, double seconds, size_t share)
{
    int64_t now = world_generation(world);
    timeline->last = MAX(timeline->last, now);
    if (world_keeps_statistics(world))
        timeline->counted_until = MAX(timeline->counted_until, now);
    timeline->unsaved_seconds += seconds;
    if (timeline->unsaved_seconds > seconds_apart(world))
        timeline_keep(timeline, world, share);
}

World *timeline_before(const Timeline *timeline, int64_t generation)
{
    int index = index_before(timeline, generation);
    while (index && generation <= timeline->counted_until &&
           !world_keeps_statistics(timeline->checkpoints[index]))
        index--;
    return timeline->checkpoints[index];
}

World *timeline_replay(const Timeline *timeline, int64_t generation, Task *task)
{
    World *world = world_copy(timeline_before(timeline, generation), &task->error);
    Itinerary itinerary = {PACE_AUTO, .patience = REPLAY_PATIENCE};
    if (world && pace_advance(&world, generation - world_generation(world), itinerary, task))
        return world;
    world_free(world);
    return NULL;
}
