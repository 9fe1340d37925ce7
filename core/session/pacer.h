/* How many generations a running game should play next. It is told the time, and keeps no clock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A little quicker than a display, so that none of its frames goes without a new one. */
#define FRAME_SECONDS (1.0 / 66)

typedef struct {
    double speed; /* steps a second; 0 is as fast as can be */
    int64_t step; /* generations in one, from 1 */
    bool is_hyperspeed;
    int64_t batch; /* steps that fit between two frames; in Hyperspeed, the generations of a leap */
    int64_t into_step; /* generations that have been played of a step that was cut short */
    double rate;       /* generations a second of late */

    /* Private. */
    double due, last_growth, measured_since, measured;
} Pacer;

void pacer_start(Pacer *pacer, double now);

/* Seconds until there is something to play. */
double pacer_wait(const Pacer *pacer, double now);

/* In generations, up to the end of a step. */
int64_t pacer_next(const Pacer *pacer, double now);

/* Reports what was played between two times, which may be fewer than were asked for. */
void pacer_played(Pacer *pacer, int64_t generations, double start, double end);
