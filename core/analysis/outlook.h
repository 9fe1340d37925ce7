/* Where a running game is heading: whether it dies out, repeats, or is won by one species. */
#pragma once

#include "core/world/world.h"

typedef struct {
    bool is_known;
    bool is_exact; /* otherwise it happened during a leap, by this generation */
    int64_t generation;
} Onset;

typedef struct {
    Onset death, repeat, victory;
    int64_t period;
    uint8_t winner;
} Outlook;

/* A tracker must see every generation that is a multiple of this, and any others help it. */
enum { OUTLOOK_STRIDE = 64, RECENT_SIGHTINGS = 256, REGULAR_SIGHTINGS = 1024 };

typedef struct {
    uint64_t digest;
    int64_t generation;
} Sighting;

/* Start from zeroes. */
typedef struct {
    Outlook outlook;

    /* Private. */
    bool has_looked, had_rivals;
    int64_t start, since, latest; /* the first look, the first since a leap, and the last */
    Sighting recent[RECENT_SIGHTINGS], regular[REGULAR_SIGHTINGS];
    size_t recent_count, regular_count;
} OutlookTracker;

/* Gives the world as it was at an earlier generation, for the tracker to free. */
typedef World *Replay(void *context, int64_t generation, Task *task);

static inline bool outlook_is_final(const Outlook *outlook)
{
    return outlook->death.is_known || outlook->repeat.is_known;
}

/* Looks at a generation later than the last. Returns the onset that this has revealed, or NULL. If
 * replaying fails, it will be tried again. */
const Onset *outlook_track(OutlookTracker *tracker, const World *world, Replay *replay,
                           void *context, Task *task);

/* As seen from a generation: "Died out at round 130". */
void outlook_describe(const Outlook *outlook, const Rule *rule, int64_t generation, char *text,
                      size_t size);
