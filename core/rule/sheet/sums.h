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
