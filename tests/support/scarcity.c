#include "tests/support/scarcity.h"

#include <stdatomic.h>
#include <stddef.h>

static atomic_bool is_on, is_lasting;
static atomic_long left;

void scarcity_begin(long successes, bool lasts)
{
    left = successes;
    is_lasting = lasts;
    is_on = true;
}

bool scarcity_end(void)
{
    is_on = false;
    return left < 0;
}

static bool is_refused(void)
{
    long turn = is_on ? left-- : 1;
    return turn == 0 || (turn < 0 && is_lasting);
}

// NOLINTBEGIN(*-reserved-identifier): the linker's names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size), *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return is_refused() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return is_refused() ? NULL : __real_realloc(memory, size);
}
// NOLINTEND(*-reserved-identifier)
