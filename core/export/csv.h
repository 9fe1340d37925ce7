/* The statistics of a run, a row a generation. */
#pragma once

#include "world.h"

/* Plays the world on by so many generations. Without statistics, their columns are empty. */
bool csv_save(const char *path, World *world, int64_t generations, Task *task);
