/* The memory that cells, caches and history may take together: life.ini's memory_mb.
 * Any thread may call these. */
#pragma once

#include "core/base/error.h"
#include "core/base/number.h"

#include <stdatomic.h>
#include <stddef.h>

typedef struct {
    atomic_size_t used, limit;
} Budget;

/* A running pattern may not grow into the last eighth of the budget. That is kept for getting away
 * from it: undo, clear and save all need some memory. */
typedef enum { FOR_ANYTHING, FOR_GROWTH } BudgetPurpose;

size_t budget_room(const Budget *budget);

/* Whether `bytes` more would fit. Lets hopeless work be refused before it starts. */
bool budget_check(const Budget *budget, Count bytes, Error *error);

/* For memory that the caller gets elsewhere. Claims from several threads never pass the limit. */
bool budget_claim(Budget *budget, size_t bytes, Error *error);
bool budget_claim_for(Budget *budget, BudgetPurpose purpose, size_t bytes, Error *error);
void budget_return(Budget *budget, size_t bytes);

/* Zeroed and aligned to a cache line. */
void *budget_allocate(Budget *budget, BudgetPurpose purpose, size_t bytes, Error *error);
void budget_free(void *memory);
