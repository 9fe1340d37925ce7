#include "circuit.h"
#include "fixtures.h"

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

TEST_EACH(a_circuit_agrees_with_next_for_rules_of_every_shape, 12 * SHAPES)
{
    Shape shape = (Shape)(_i % SHAPES);
    Invention it = {
        shape, shape == ANY_TABLE ? 2 : 2 + (uint32_t)(_i / SHAPES) % (_i < 4 * SHAPES ? 4 : 2),
        scramble((uint64_t)_i)};
    Rule rule = {.states = (int)it.states,
                 .planes = bit_length(it.states - 1),
                 .definition = {.states = it.states, .next = invented_next, .data = &it}};
    Circuit *circuit = keep(circuit_new(&rule.definition));
    ck_assert(shape != ANY_COUNTS || circuit->tally_count == MIN(rule.states - 1, 2));
    rule.kernel = *(const LifeKernel *)circuit_extension(
        _i / SHAPES % 2 && isa_best() == ISA_AVX2 ? LIFE_KERNEL_AVX2 : LIFE_KERNEL_PORTABLE, NULL);
    rule.kernel_data = circuit;
    ck_assert_int_eq(kernel_mistakes(&rule, (uint64_t)_i), 0);
}

TEST(each_rule_runs_the_fastest_way_that_it_can)
{
    assert_contains(test_rule("Life", isa_best())->method, "own vector kernel");
    assert_contains(test_rule("WireWorld", isa_best())->method, "gates after counting");
    assert_contains(test_rule("Drift", isa_best())->method, "circuit");
    assert_contains(test_rule("Fade6", isa_best())->method, "cache");
}
