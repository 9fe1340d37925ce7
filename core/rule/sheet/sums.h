/* Weighted sums for many cells at once, as sum_plan.h has planned them. */
#pragma once

#include "core/rule/load/rule_path.h"
#include "core/rule/sheet/sum_plan.h"

/* Rows are summed in groups of this many. */
enum { SUM_ROWS = 4 };

typedef struct {
    const Weights *weights;
    const SumPlan *plan;
    Isa isa;
    ptrdiff_t stride; /* in entries, of the cells and of the table alike */
} Summing;

/* Makes the table for a rectangle of cells. Both pointers are to its top-left corner, and its width
 * is a multiple of 32. */
void sums_tabulate(const Summing *summing, const uint8_t *cells, int width, int height,
                   void *table);

/* Writes the sums under one weighting for rows of 64 cells. `table` is at the first of them. */
void sums_add_up(const Summing *summing, int weighting, const void *table, int rows, int32_t *sums);

/* A rule of two states under which a cell lives if its sum lies in a span, as in Larger than Life.
 * These are by state, and modulo 256. */
typedef struct {
    uint8_t first[2], extent[2]; /* the last is first + extent */
} Spans;

/* For sums that fit a byte: writes the next states, in rows of 64, without ever widening them. */
void sums_judge(const Summing *summing, Spans spans, const void *table, const uint8_t *cells,
                int rows, uint8_t *out);
