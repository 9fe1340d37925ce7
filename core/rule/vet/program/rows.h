/* The checks of `update` and `block`, and of the row loops that any rule's function is compiled
 * into. A check that finds a fault convicts, and does not return. */
#pragma once

#include "core/rule/vet/program/sample.h"

/* What is no fault, but is worth telling the author. */
typedef struct {
    size_t calls;
    bool draws;                /* it was seen to call life_random */
    bool misses_period;        /* it reads its place or the generation, which are always 0 */
    bool misses_weight;        /* likewise its sum */
    bool misses_param;         /* or a parameter that is not in its list */
    bool has_loops, is_scalar; /* the latter if they are plainly not vector code */
} RowFindings;

/* Only a report needs its omissions and its timing. */
RowFindings check_rows(const Subject *subject, bool is_for_report);
