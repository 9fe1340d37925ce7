/* Knows the objects among cells at a glance, from a memory of the clusters that it has studied.
 * Start from zeroes, but for the spec. */
#pragma once

#include "core/analysis/clusters.h"
#include "core/analysis/shape.h"
#include "core/base/interner.h"

typedef struct {
    WorldSpec spec;

    /* What it has last looked at. */
    int64_t generation;
    Clusters clusters;
    Shape **shapes;   /* of each; NULL for one that is new to it */
    size_t strangers; /* how many are new */
    size_t restless;  /* how many are known not to come back; they are marked */

    /* Private. */
    int64_t longest_period;
    bool may_study;
    Interner keys;
    Shape **memory;
    size_t memory_capacity, shape_capacity, cells_held;
    Cells scratch;
} Recogniser;

/* Clusters that cannot feel each other in this generation are looked at alone. An object whose
 * parts lie further apart is found too, unless some of them would come back by themselves. The
 * shapes of an earlier look may be forgotten. */
bool recogniser_look(Recogniser *recogniser, const Cells *cells, int64_t generation,
                     int64_t longest_period, bool may_study, Task *task);

/* After some of its clusters have been joined. */
bool recogniser_look_again(Recogniser *recogniser, Task *task);

void recogniser_free(Recogniser *recogniser);
