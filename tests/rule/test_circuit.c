#include "core/rule/compile/circuit.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>

typedef enum { ANY_TABLE, ANY_COUNTS, ALMOST_LIFE, CONSTANT, FEW_CELLS, SHAPES } Shape;

typedef struct {
    Shape shape;
    uint32_t states;
    uint64_t seed;
} Invention;

static uint8_t invented_next(const uint8_t cells[9], const void *data)
{
    const Invention *it = data;
    uint64_t key = cells[4], live = 0, all = 0;
    for (int i = 0; i < 9; i++) {
        all = all * it->states + cells[i];
        live += i != 4 && cells[i];
        key += i != 4 && cells[i] ? UINT64_C(16) << 4 * (cells[i] % 2) : 0;
    }
    if (it->shape == ALMOST_LIFE)
        return (live == 3 || (live == 2 && cells[4])) != (all == it->seed % 512);
    key = it->shape == ANY_TABLE ? all % 512 : it->shape == CONSTANT ? 0 : key;
    key = it->shape == FEW_CELLS
              ? (uint64_t)(cells[it->seed % 9] + 8 * cells[it->seed % 7] + 64 * cells[4])
              : key;
    return (uint8_t)(scramble(key + it->seed * 1000003) % it->states);
}

static Rule wired(LifeRule definition, bool is_portable)
{
    Rule rule = {.states = (int)definition.states,
                 .planes = bit_length(definition.states - 1),
                 .definition = definition};
    rule.kernel_data[0] = rule.stepper.circuit = circuit_new(&definition);
    ck_assert(rule.stepper.circuit);
    const char *id =
        is_portable || isa_best() != ISA_AVX2 ? LIFE_KERNEL_PORTABLE : LIFE_KERNEL_AVX2;
    rule.kernel = *(const LifeKernel *)circuit_extension(id, rule.stepper.circuit);
    return rule;
}

TEST_EACH(a_circuit_agrees_with_next_for_rules_of_every_shape, 12 * SHAPES)
{
    Shape shape = (Shape)(_i % SHAPES);
    Invention it = {
        shape, shape == ANY_TABLE ? 2 : 2 + (uint32_t)(_i / SHAPES) % (_i < 4 * SHAPES ? 4 : 2),
        scramble((uint64_t)_i)};
    Rule rule =
        wired((LifeRule){.states = it.states, .next = invented_next, .data = &it}, _i / SHAPES % 2);
    ck_assert(shape != ANY_COUNTS || rule.stepper.circuit->tally_count == MIN(rule.states - 1, 2));
    ck_assert_int_eq(kernel_mistakes(&rule, (uint64_t)_i), 0);
    free(rule.stepper.circuit);
}

/* `data` has a bit for each number of neighbours: births, and then survivals. */
static uint8_t life_like_next(const uint8_t cells[9], const void *data)
{
    int neighbours = -cells[4];
    for (int i = 0; i < 9; i++)
        neighbours += cells[i];
    return ((const unsigned *)data)[cells[4]] >> neighbours & 1;
}

TEST_EACH(a_life_like_circuit_agrees_with_next_for_every_gate, 16)
{
    for (unsigned births = (unsigned)_i; births < 512; births += 16) {
        unsigned counts[2] = {births, births ^ (births * 77 + 5) % 512};
        Rule rule =
            wired((LifeRule){.states = 2, .next = life_like_next, .data = counts}, births < 256);
        ck_assert_int_eq(kernel_mistakes(&rule, births), 0);
        free(rule.stepper.circuit);
    }
}

TEST(each_rule_runs_the_fastest_way_that_it_can)
{
    assert_contains(test_rule("Life", isa_best())->method, "own vector kernel");
    assert_contains(test_rule("HighLife", isa_best())->method, "circuit for Life-like");
    assert_contains(test_rule("WireWorld", isa_best())->method, "gates after counting");
    assert_contains(test_rule("Drift", isa_best())->method, "circuit");
    assert_contains(test_rule("Fade6", isa_best())->method, "cache");
}
