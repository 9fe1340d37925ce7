#include "core/rule/vet/program/checks.h"

#include "core/base/basics.h"
#include "core/os/shared_object.h"
#include "core/os/thread.h"
#include "core/rule/compile/cases.h"
#include "core/rule/vet/program/fence.h"
#include "core/rule/vet/program/guard.h"
#include "core/rule/vet/program/sample.h"

#include <stdlib.h>

enum { SAMPLES = 1 << 19, KERNEL_BLOCKS = 48 };

static void choose_neighbourhood(uint32_t states, uint32_t index, uint8_t cells[9])
{
    uint64_t random = index;
    for (int i = 0; states > MAX_TABLED_STATES && i < 9; i++)
        cells[i] = sample_state(&random, states, index % 17);
    for (int i = 0; states <= MAX_TABLED_STATES && i < 9; i++, index /= states)
        cells[i] = (uint8_t)(index % states);
}

typedef struct {
    const LifeRule *rule;
    const uint8_t *answers;
    uint32_t first, end;
} Recheck;

static void ask_again(const Recheck *part)
{
    uint8_t cells[9] = {0};
    guard_begin("its next function", cells);
    for (uint32_t i = part->end; i-- > part->first; guard_tick()) {
        choose_neighbourhood(part->rule->states, i, cells);
        uint8_t answer = part->rule->next(cells, part->rule->data);
        if (answer != part->answers[i])
            guard_convict(cells,
                          "its next function is not pure: it gave the different answers %d and %d",
                          part->answers[i], answer);
    }
    guard_begin(NULL, NULL);
}

static void ask_again_beside(void *part)
{
    guard_take_post(1);
    ask_again(part);
}

/* The answers are judged elsewhere. */
static void ask_at_fence(const LifeRule *rule, uint32_t count, const char *what, uint8_t *cells)
{
    guard_begin(what, cells);
    for (uint32_t i = 0; i < count; i++, guard_tick()) {
        choose_neighbourhood(rule->states, i, cells);
        rule->next(cells, rule->data);
    }
}

/* A crash at the fence, after none away from it, can only be a read outside the cells. The last
 * round goes backwards and on two threads, which shows up any memory between calls. */
size_t check_next(const LifeRule *rule)
{
    uint32_t row = rule->states * rule->states * rule->states;
    uint32_t count = rule->states > MAX_TABLED_STATES ? SAMPLES : row * row * row;
    Fence fence = fence_new();
    uint8_t *answers = malloc(count), *cells = fence.middle;
    if (!answers)
        _Exit(EXIT_FAILURE);
    guard_begin("its next function", cells);
    for (uint32_t i = 0; i < count; i++, guard_tick()) {
        choose_neighbourhood(rule->states, i, cells);
        answers[i] = rule->next(cells, rule->data);
        if (answers[i] >= rule->states)
            guard_convict(cells, "its next function gave state %d, but the states are 0 to %u",
                          answers[i], rule->states - 1);
    }
    ask_at_fence(rule, count, "its next function reads past cells[8]: it", fence.end - 9);
    ask_at_fence(rule, count, "its next function reads before cells[0]: it", fence.start);

    Recheck other_half = {rule, answers, count / 2, count};
    Thread *other = thread_start(ask_again_beside, &other_half);
    ask_again(&(Recheck){rule, answers, 0, other ? count / 2 : count});
    if (other)
        thread_join(other);
    free(answers);
    return count;
}

void check_imports(const char *file)
{
    static const char *const fickle[] = {"rand",
                                         "random",
                                         "drand48",
                                         "lrand48",
                                         "mrand48",
                                         "arc4random",
                                         "arc4random_uniform",
                                         "getrandom",
                                         "getentropy",
                                         "rand_s",
                                         "time",
                                         "_time64",
                                         "clock",
                                         "clock_gettime",
                                         "gettimeofday",
                                         "timespec_get"};
    Error ignored;
    SharedObject *library = shared_object_open(file_absolute(file).text, &ignored);
    for (int i = 0; library && i < LENGTH(fickle); i++)
        if (shared_object_imports(library, fickle[i]))
            guard_convict(NULL,
                          "it calls %s(), so it is not pure; for chance, give it an update "
                          "function that calls life_random",
                          fickle[i]);
    if (library)
        shared_object_close(library);
}

static void compare_block(const LifeRule *rule, const uint64_t *const around[9],
                          const uint64_t *out, const char *id)
{
    int planes = bit_length(rule->states - 1);
    uint8_t cells[9] = {0};
    guard_begin("its next function", cells);
    for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++, guard_tick()) {
        int x = i % BLOCK_SIDE, y = i / BLOCK_SIDE;
        for (int k = 0; k < 9; k++) {
            int column = BLOCK_SIDE + x + k % 3 - 1, row = BLOCK_SIDE + y + k / 3 - 1;
            cells[k] = block_state(around[row / BLOCK_SIDE * 3 + column / BLOCK_SIDE], planes,
                                   column % BLOCK_SIDE, row % BLOCK_SIDE);
        }
        uint8_t expected = rule->next(cells, rule->data), got = block_state(out, planes, x, y);
        if (got != expected)
            guard_convict(cells,
                          "its kernel (%s) disagrees with next: it gave %d and not %d, in column "
                          "%d of row %d",
                          id, got, expected, x, y);
    }
    guard_begin(NULL, NULL);
}

static void check_kernel(const LifeRule *rule, const char *id)
{
    static Block blocks[9], out;
    const uint64_t *around[9];
    guard_begin("its extension function", NULL);
    const LifeKernel *kernel = rule->extension ? rule->extension(id, rule->data) : NULL;
    uint64_t random = 0;
    for (uint32_t round = 0; kernel && kernel->step && round < KERNEL_BLOCKS; round++) {
        for (int i = 0; i < 9; i++) {
            sample_fill_block(&blocks[i], rule->states, round % 17, &random);
            around[i] = blocks[i].words;
        }
        memset(out.words, round % 2 ? 0xFF : 0, sizeof out.words);
        guard_begin("its kernel", NULL);
        kernel->step(around, out.words, rule->data);
        compare_block(rule, around, out.words, id);
    }
}

void check_kernels(const LifeRule *rule)
{
    check_kernel(rule, LIFE_KERNEL_PORTABLE);
    if (isa_best() == ISA_AVX2)
        check_kernel(rule, LIFE_KERNEL_AVX2);
}
