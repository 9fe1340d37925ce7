#include "core/base/str.h"
#include "core/rule/compile/circuit.h"
#include "tests/support/fixtures.h"

#include <stdio.h>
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

/* Compares the circuit with `next`: as machine code where there is any, and interpreted. Returns
 * its gates. */
static Gates check_circuit(LifeRule definition, uint64_t random)
{
    Rule rule = {.states = (int)definition.states,
                 .planes = bit_length(definition.states - 1),
                 .plain = definition};
    Circuit *circuit = circuit_new(&(Law){&definition, .isa = isa_best()});
    ck_assert(circuit && (circuit->code || isa_best() != ISA_AVX2));
    Circuit interpreted = {circuit->gates, NULL, ISA_PORTABLE};
    const char *id = isa_best() == ISA_AVX2 ? LIFE_KERNEL_AVX2 : LIFE_KERNEL_PORTABLE;
    for (int i = 0; i < 2; i++) {
        rule.kernel_data[0] = i ? &interpreted : circuit;
        rule.kernel = *(const LifeKernel *)circuit_extension(i ? LIFE_KERNEL_PORTABLE : id, NULL);
        ck_assert_int_eq(kernel_mistakes(&rule, random), 0);
    }
    circuit_free(circuit);
    return interpreted.gates;
}

TEST_EACH(a_circuit_agrees_with_next_for_rules_of_every_shape, 8 * SHAPES)
{
    Shape shape = (Shape)(_i % SHAPES);
    Invention it = {
        shape, shape == ANY_TABLE ? 2 : 2 + (uint32_t)(_i / SHAPES) % (_i < 4 * SHAPES ? 4 : 2),
        scramble((uint64_t)_i)};
    it.states = MIN(it.states, shape == ALMOST_LIFE ? 3U : shape == ANY_COUNTS ? 4U : 5U);
    check_circuit((LifeRule){.states = it.states, .next = invented_next, .data = &it},
                  (uint64_t)_i);
}

/* `data` has a bit for each number of neighbours: births, and then survivals. */
static uint8_t life_like_next(const uint8_t cells[9], const void *data)
{
    int neighbours = -cells[4];
    for (int i = 0; i < 9; i++)
        neighbours += cells[i];
    return ((const unsigned *)data)[cells[4]] >> neighbours & 1;
}

TEST_EACH(a_life_like_rule_takes_few_gates, 4)
{
    for (unsigned births = 17 * (unsigned)_i; births < 512; births += 53) {
        unsigned counts[2] = {births, births ^ (births * 77 + 5) % 512};
        Gates gates =
            check_circuit((LifeRule){.states = 2, .next = life_like_next, .data = counts}, births);
        ck_assert_int_le(gates.count, 42);
    }
}

/* Nothing happens, except in the very last neighbourhood that is tried. */
static uint8_t one_exception(const uint8_t cells[9], const void *data)
{
    (void)data;
    return memcmp(cells, (const uint8_t[9]){4, 4, 4, 4, 4, 4, 4, 4, 4}, 9) ? cells[4] : 1;
}

TEST(no_exception_is_too_rare_to_be_found)
{
    Circuit *circuit =
        circuit_new(&(Law){&(LifeRule){.states = 5, .next = one_exception}, .isa = ISA_PORTABLE});
    ck_assert(circuit && circuit->gates.sight_count == 1 && circuit->gates.sights[0] == 4);
    Block fours = {{0}}, out;
    memset(fours.words + 2 * PLANE_WORDS, 0xFF, PLANE_BYTES);
    const uint64_t *around[9];
    for (int i = 0; i < 9; i++)
        around[i] = fours.words;
    ((const LifeKernel *)circuit_extension(LIFE_KERNEL_PORTABLE, NULL))
        ->step(around, out.words, circuit);
    ck_assert_int_eq(block_state(out.words, 3, 5, 5), 1);
    circuit_free(circuit);
}

TEST(no_page_is_both_writable_and_executable)
{
    const Rule *rule = test_rule("B2-a/S12", isa_best());
    FILE *maps = fopen("/proc/self/maps", "r");
    char line[1024], rights[8], own_rights[8] = "";
    for (uintptr_t start, end; fgets(line, sizeof line, maps);) {
        char *rest;
        start = strtoull(line, &rest, 16);
        end = strtoull(rest + 1, &rest, 16);
        str_copy(rights, 4, rest + 1);
        ck_assert_str_ne(rights, "rwx");
        if (start <= (uintptr_t)rule->circuit->code && (uintptr_t)rule->circuit->code < end)
            str_copy(own_rights, sizeof own_rights, rights);
    }
    fclose(maps);
    ck_assert_str_eq(own_rights, rule->circuit->code ? "r-x" : "");
}

TEST(each_rule_runs_the_fastest_way_that_it_can)
{
    static const char *const ways[][2] = {{"Life", "own vector kernel"}, {"HighLife", "circuit"},
                                          {"WireWorld", "circuit"},      {"Drift", "circuit"},
                                          {"B2-a/S12/C200", "circuit"},  {"Fade6", "cache"}};
    for (int i = 0; i < LENGTH(ways); i++)
        assert_contains(test_rule(ways[i][0], isa_best())->method, ways[i][1]);
}
