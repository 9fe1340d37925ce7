#include "core/rule/vet/program/rows.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "core/os/thread.h"
#include "core/rule/vet/program/fence.h"
#include "core/rule/vet/program/guard.h"
#include "core/rule/vet/program/sample.h"

enum { SIDE = LIFE_SHEET_SIDE, LEAST_SAMPLES = 4, THREADED_SAMPLES = 4, TIMINGS = 100 };

/* The work of a check is counted, not timed, so that its verdict is the same on every machine. */
enum { READS = 1 << 26, READS_A_CALL = 128 };

typedef struct {
    uint8_t states[4]; /* only the first, but under a block rule */
} Outcome;

typedef struct {
    const LifeRule *rule;
    const char *what; /* "its update function" */
    Fence fence;
    Sample sample;
    Outcome answers[SIDE * SIDE];
    uint8_t out[2 * SIDE * SIDE];
    RowFindings findings;
} Checker;

static int count_of(const Checker *checker)
{
    return SIDE * checker->sample.sheet.height;
}

static void visit(const Checker *checker, int index, LifeCell *cell)
{
    const LifeSheet *sheet = &checker->sample.sheet;
    int column = index % SIDE, row = index / SIDE;
    life_visit(cell, sheet, sheet->cells + (row * sheet->stride + column) * checker->sample.side,
               column, row);
    guard_tick();
}

/* `four` is where a block rule gets its cells. */
static Outcome ask(const LifeRule *rule, LifeCell *cell, uint8_t *four)
{
    const uint8_t *around = cell->host.around;
    if (!rule->block)
        return (Outcome){{rule->update ? rule->update(cell) : rule->next(around, rule->data)}};
    four[0] = around[4], four[1] = around[5], four[2] = around[7], four[3] = around[8];
    rule->block(four, cell);
    return (Outcome){{four[0], four[1], four[2], four[3]}};
}

static bool is_same(Outcome a, Outcome b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void judge(const Checker *checker, const LifeCell *cell, Outcome answer, bool has_drawn)
{
    const uint8_t *around = cell->host.around;
    if (cell->host.stray_dx || cell->host.stray_dy)
        guard_convict(NULL, "%s reads life_at(cell, %d, %d), but its range is %d", checker->what,
                      cell->host.stray_dx, cell->host.stray_dy, checker->sample.sheet.range);
    if (has_drawn && !(checker->rule->flags & LIFE_RANDOM))
        guard_convict(NULL, "%s calls life_random, so the rule needs .flags = LIFE_RANDOM",
                      checker->what);
    uint8_t highest =
        MAX(MAX(answer.states[0], answer.states[1]), MAX(answer.states[2], answer.states[3]));
    if (highest < checker->rule->states)
        return;
    char sum[32] = "";
    if (checker->sample.law.has_weights)
        str_format(sum, sizeof sum, " for the sum %d", cell->sum);
    guard_convict(around, "%s gave state %d%s, but the states are 0 to %u", checker->what, highest,
                  sum, checker->rule->states - 1);
}

static void ask_all(Checker *checker)
{
    LifeCell cell = {0};
    guard_begin(checker->what, cell.host.around);
    for (int i = 0; i < count_of(checker); i++) {
        visit(checker, i, &cell);
        uint32_t counter = cell.host.counter;
        checker->answers[i] = ask(checker->rule, &cell, checker->fence.middle);
        checker->findings.draws |= cell.host.counter != counter;
        judge(checker, &cell, checker->answers[i], cell.host.counter != counter);
    }
    guard_begin(NULL, NULL);
}

/* Backwards, which shows up any memory between calls. */
static void ask_again(const Checker *checker, const char *what, uint8_t *four)
{
    LifeCell cell = {0};
    guard_begin(what, cell.host.around);
    for (int i = count_of(checker); i-- > 0;) {
        visit(checker, i, &cell);
        if (!is_same(ask(checker->rule, &cell, four), checker->answers[i]))
            guard_convict(cell.host.around, "%s is not pure: it gave two different answers",
                          checker->what);
    }
    guard_begin(NULL, NULL);
}

static void ask_again_beside(void *context)
{
    const Checker *checker = context;
    guard_take_post(1);
    ask_again(checker, checker->what, checker->fence.middle + 1024);
}

static void check_purity(Checker *checker, bool on_two_threads)
{
    if (checker->rule->block) {
        ask_again(checker, "its block function reaches past cells[3]: it", checker->fence.end - 4);
        ask_again(checker, "its block function reaches before cells[0]: it", checker->fence.start);
    }
    Thread *other = on_two_threads ? thread_start(ask_again_beside, checker) : NULL;
    ask_again(checker, checker->what, checker->fence.middle);
    if (other)
        thread_join(other);
}

static int count_params(const LifeRule *rule)
{
    Param params[MAX_PARAMS];
    Error ignored;
    int count = 0;
    params_read(rule, params, &count, &ignored);
    return count;
}

/* Finds the reading of a field that the rule has not asked for, by giving it another value. */
static void look_for_omissions(Checker *checker)
{
    const LifeRule *rule = checker->rule;
    RowFindings *findings = &checker->findings;
    int param_count = count_params(rule);
    float values[MAX_PARAMS];
    LifeCell cell = {0};
    guard_begin(checker->what, cell.host.around);
    for (int i = 0; i < count_of(checker); i++) {
        visit(checker, i, &cell);
        bool *omission[] = {&findings->misses_period, &findings->misses_weight,
                            &findings->misses_param};
        if (i % 3 == 0 && rule->period < 2)
            cell.x = i >> 1 & 1, cell.y = i >> 2 & 1, cell.generation = i >> 3 & 1;
        if (i % 3 == 1 && !rule->weight && !rule->family_weight)
            cell.sum = i >> 1 & 63;
        for (int k = 0; k < MAX_PARAMS; k++)
            values[k] = k < param_count || i % 3 != 2 ? cell.params[k] : (float)(1 + i % 2);
        cell.params = values;
        *omission[i % 3] |= !is_same(ask(rule, &cell, checker->fence.middle), checker->answers[i]);
    }
    guard_begin(NULL, NULL);
}

/* Returns the seconds that it took. */
static double run_loops(const Sample *sample, uint8_t *out)
{
    guard_begin("its row loop", NULL);
    double start = system_clock();
    sample->law.loops->run(&sample->sheet, out);
    guard_begin(NULL, NULL);
    return system_clock() - start;
}

static void compare_loops(Checker *checker)
{
    int side = checker->sample.side;
    run_loops(&checker->sample, checker->out);
    for (int i = 0; i < count_of(checker) * side * side; i++) {
        int x = i % (side * SIDE), y = i / (side * SIDE), index = y / side * SIDE + x / side;
        uint8_t expected = checker->answers[index].states[y % side * side + x % side];
        if (checker->out[i] == expected)
            continue;
        LifeCell cell;
        visit(checker, index, &cell);
        guard_convict(cell.host.around,
                      "its row loop disagrees with %s: it gave %d and not %d, as undefined "
                      "behaviour or -ffast-math can make it do",
                      checker->what, checker->out[i], expected);
    }
}

/* Vector code gains from wider vectors, and other code does not. The best of many short runs is
 * steady even on a busy machine. */
static bool is_scalar(Checker *checker, const Subject *subject)
{
    static Sample wider;
    sample_make(&wider, subject, 0, ISA_AVX2);
    double narrow = 1, wide = 1, end = system_clock() + 0.1;
    for (int i = 0; wider.law.loops && i < TIMINGS && system_clock() < end; i++) {
        double first = run_loops(&checker->sample, checker->out),
               second = run_loops(&wider, checker->out);
        narrow = MIN(narrow, first);
        wide = MIN(wide, second);
    }
    sample_free(&wider);
    return narrow < 1.25 * wide && count_of(checker) / wide < 1.5e9;
}

static void check_sample(Checker *checker, uint32_t index)
{
    ask_all(checker);
    check_purity(checker, index < THREADED_SAMPLES);
    if (checker->sample.law.loops)
        compare_loops(checker);
    checker->findings.has_loops |= checker->sample.law.loops != NULL;
    checker->findings.calls += (size_t)count_of(checker);
}

RowFindings check_rows(const Subject *subject, bool is_for_report)
{
    static Checker checker;
    const LifeRule *rule = checker.rule = subject->rule;
    checker.what = rule->block    ? "its block function"
                   : rule->update ? "its update function"
                                  : "its next function";
    checker.findings = (RowFindings){0};
    checker.fence = checker.fence.start ? checker.fence : fence_new();

    /* `next` has had a check of its own, so only its loops are left. */
    int64_t reads = rule->next ? READS : 0;
    for (uint32_t index = 0; index < LEAST_SAMPLES || reads < READS; index++) {
        if (sample_make(&checker.sample, subject, index, index % 3 ? isa_best() : ISA_PORTABLE))
            check_sample(&checker, index);
        if (is_for_report && index == 0 && !rule->next) {
            look_for_omissions(&checker);
            checker.findings.is_scalar = checker.findings.has_loops && isa_best() == ISA_AVX2 &&
                                         is_scalar(&checker, subject);
        }
        reads += count_of(&checker) * (sample_area(&checker.sample) + READS_A_CALL);
        sample_free(&checker.sample);
    }
    return checker.findings;
}
