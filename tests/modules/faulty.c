/* Built once for each fault, which FAULT names. */
#include <life/kernel.h>

#include <stdlib.h>

enum {
    NO_ENTRY,
    VERSION,
    STATES,
    LOAD,
    CRASH,
    DEPTH,
    HANG,
    EXIT,
    RANGE,
    MOODY,
    KERNEL,
    OPEN,
    PAST,
    BEFORE,
    RAND
};

// NOLINTBEGIN(misc-redundant-expression): in each build, FAULT is one of these itself

static void crash_if(int condition)
{
    static int *volatile nowhere;
    if (condition)
        *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference)
}

static int descend(const volatile int *above)
{
    volatile int here = *above;
    return here ? descend(&here) + here : 0;
}

__attribute__((constructor)) static void load(void)
{
    crash_if(FAULT == LOAD);
}

/* Most faults show on one neighbourhood only. */
static uint8_t next(const uint8_t cells[9], const void *data)
{
    static unsigned calls;
    volatile int is_it = !data && memcmp(cells, (uint8_t[9]){1, 0, 0, 1, 1, 0, 0, 0, 1}, 9) == 0;
    crash_if(FAULT == CRASH && is_it);
    while (FAULT == HANG && is_it) {
    }
    if (FAULT == EXIT && is_it)
        exit(0);
    if (FAULT == MOODY && is_it)
        return ++calls % 2;
    volatile int outside = FAULT == PAST ? 9 : -1;
    if ((FAULT == PAST || FAULT == BEFORE) && is_it)
        return cells[outside] != 0;
    if (FAULT == RAND && data)
        return rand() % 2 != 0;
    if (FAULT == DEPTH)
        return (uint8_t)descend(&is_it);
    return (uint8_t)(FAULT == RANGE ? 9 * is_it : FAULT == KERNEL && is_it);
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    (void)tiles, (void)data;
    memset(out, 0, LIFE_PLANE_WORDS * sizeof *out);
}

LIFE_KERNEL(kernel, step);

static LifeRule *open_member(const char *name, const LifeHost *host)
{
    crash_if(host && strcmp(name, "Trap") == 0);
    return NULL;
}

static const LifeRule rule = {sizeof rule, NAME, FAULT == STATES ? 1 : 2, next,
                              .extension = kernel};

#ifdef IS_NO_ENTRY
#define life_module misspelt
#endif
LIFE_EXPORT const LifeModule life_module = {FAULT == VERSION ? 99 : LIFE_ABI_VERSION,
                                            sizeof(LifeModule), &rule,
                                            .open = FAULT == OPEN ? open_member : NULL};
// NOLINTEND(misc-redundant-expression)
