/* Foretells how long a world on tiles will take to reach a generation, from timing it now and then.
 */
#pragma once

#include "core/world/world.h"

/* Start from zeroes, but for `first` and `known`, which are the generation at the start. */
typedef struct {
    int64_t first, known;
    double seconds; /* that tiles take from `first` to `known` */

    /* The last reading. There is none while `age` is 0. */
    double age; /* generations since the first */
    double pace, population;
    double growth; /* the pace goes with this power of the age */
} Forecast;

/* Seconds from the first generation to this one. It needs a reading. */
double forecast_seconds(const Forecast *forecast, int64_t generation);

typedef enum { RUN_ARRIVED, RUN_TIMED, RUN_FAILED } RunEnd;

/* Advances towards `goal` for about so many seconds, and takes a reading. The world may be past the
 * known generation: the time for those between is estimated. */
RunEnd forecast_run(Forecast *forecast, World *world, int64_t goal, double seconds, Task *task);
