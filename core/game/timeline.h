/* The past and the future of a board since its last edit. Rules are deterministic, so it is enough
 * to keep a copy of the world now and then, and replay from there. Copies of a board share one. */
#pragma once

#include "core/analysis/outlook.h"

enum { MAX_CHECKPOINTS = 256 };

typedef struct {
    int references;
    int64_t first, last;   /* the generations that it spans */
    int64_t counted_until; /* up to here it has been played with statistics */
    OutlookTracker tracker;

    World *checkpoints[MAX_CHECKPOINTS + 1]; /* the earliest first */
    int count;
    double unsaved_seconds; /* of work since the last checkpoint */
} Timeline;

Timeline *timeline_new(World *start, Error *error);
void timeline_release(Timeline *timeline);

/* Notes that the world has got where it is by so many seconds of work, and keeps a copy if
 * replaying that would take long. It thins out older ones to stay within `share` bytes. */
void timeline_note(Timeline *timeline, World *world, double seconds, size_t share);

/* About the most that it takes to replay to a generation shortly before the world's. */
double timeline_replay_seconds(const Timeline *timeline, const World *world);

/* Keeps a copy however little work has been done, if there is room and it would be of use. */
void timeline_keep(Timeline *timeline, World *world, size_t share);

/* Thins it to at most `count` checkpoints, of which the first stays. False if it had no more. */
bool timeline_thin(Timeline *timeline, int count, int64_t near);

/* The latest checkpoint that is not after a generation. It stays the timeline's. */
World *timeline_before(const Timeline *timeline, int64_t generation);

/* A world of the caller's own at a generation, perhaps without statistics. */
World *timeline_replay(const Timeline *timeline, int64_t generation, Task *task);
