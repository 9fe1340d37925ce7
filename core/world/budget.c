#include "core/world/budget.h"

#include <stdlib.h>

enum { LINE = 64 };

/* Sits just before the memory that budget_allocate hands out. */
typedef struct {
    Budget *budget;
    size_t bytes;
    void *start;
} Receipt;

size_t budget_room(const Budget *budget)
{
    size_t used = budget->used, limit = budget->limit;
    return used < limit ? limit - used : 0;
}

static bool refuse(const Budget *budget, Error *error)
{
    error_set(error,
              "the pattern needs more memory than the limit of %zu MB (memory_mb in life.ini)",
              (size_t)budget->limit >> 20);
    error->kind = ERROR_MEMORY;
    return false;
}

bool budget_check(const Budget *budget, Count bytes, Error *error)
{
    return bytes <= budget_room(budget) || refuse(budget, error);
}

bool budget_claim_for(Budget *budget, BudgetPurpose purpose, size_t bytes, Error *error)
{
    size_t limit = budget->limit, used = budget->used;
    size_t ceiling = purpose == FOR_GROWTH ? limit - limit / 8 : limit;
    do {
        if (bytes > ceiling - MIN(used, ceiling))
            return refuse(budget, error);
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    return true;
}

bool budget_claim(Budget *budget, size_t bytes, Error *error)
{
    return budget_claim_for(budget, FOR_ANYTHING, bytes, error);
}

void budget_return(Budget *budget, size_t bytes)
{
    budget->used -= bytes;
}

void *budget_allocate(Budget *budget, BudgetPurpose purpose, size_t bytes, Error *error)
{
    bytes += sizeof(Receipt) + LINE;
    if (bytes < LINE) { /* it has overflowed */
        error_set_memory(error);
        return NULL;
    }
    if (!budget_claim_for(budget, purpose, bytes, error))
        return NULL;
    char *start = calloc(1, bytes);
    if (!start) {
        budget_return(budget, bytes);
        error_set_memory(error);
        return NULL;
    }
    char *memory = start + sizeof(Receipt);
    memory += -(uintptr_t)memory % LINE;
    ((Receipt *)(void *)memory)[-1] = (Receipt){budget, bytes, start};
    return memory;
}

void budget_free(void *memory)
{
    if (!memory)
        return;
    Receipt receipt = ((Receipt *)memory)[-1];
    budget_return(receipt.budget, receipt.bytes);
    free(receipt.start);
}
