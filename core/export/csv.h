/* The statistics of a run, a row a generation. */
#pragma once

#include "core/world/world.h"

/* Plays one generation, and gives the world as it is then, or NULL on failure. */
typedef const World *CsvStep(void *context, Task *task);

/* A row for `world` and one after each of so many steps. Without statistics, their columns are
 * empty. */
bool csv_save(const char *path, const World *world, int64_t generations, CsvStep *step,
              void *context, Task *task);

/* The step for a context that is itself the world. */
const World *csv_step_world(void *world, Task *task);
