#include "fixtures.h"

static const char *const rules[] = {"Life", "QuadLife", "Drift", "Flash", "Fade3", "Fade200"};

static void randomise(Block *block, const Rule *rule, uint64_t *random, uint64_t density)
{
    for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++) {
        uint64_t live_state =
            random_next(random) % 2 ? 1 : 1 + random_next(random) % (uint64_t)(rule->states - 1);
        block_set(block->words, rule->planes, UINT64_C(1) << i % 64, i / 64,
                  (uint8_t)(random_next(random) % 100 < density ? live_state : 0));
    }
}

static uint8_t obvious_next(const Rule *rule, const Block blocks[9], int x, int y)
{
    uint8_t cells[9];
    for (int i = 0; i < 9; i++) {
        int column = 64 + x + i % 3 - 1, row = 64 + y + i / 3 - 1;
        cells[i] = block_state(blocks[row / 64 * 3 + column / 64].words, rule->planes, column % 64,
                               row % 64);
    }
    return rule->definition.next(cells, rule->definition.data);
}

TEST_EACH(a_block_step_agrees_with_next_on_each_instruction_set, 2 * LENGTH(rules))
{
    const Rule *rule = test_rule(rules[_i / 2], _i % 2 ? isa_best() : ISA_PORTABLE);
    uint64_t random = (uint64_t)_i;
    int wrong = 0;
    for (uint64_t density = 0; density <= 100; density += 5) {
        static Block blocks[9], out;
        const uint64_t *around[9];
        for (int i = 0; i < 9; i++) {
            randomise(&blocks[i], rule, &random, density);
            around[i] = blocks[i].words;
        }
        rule_step(rule, around, out.words);
        for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++)
            wrong += block_state(out.words, rule->planes, i % 64, i / 64) !=
                     obvious_next(rule, blocks, i % 64, i / 64);
    }
    ck_assert_int_eq(wrong, 0);
}

TEST(a_quadlife_newborn_takes_the_majority_or_else_the_fourth_species)
{
    uint8_t (*next)(const uint8_t *, const void *) =
        test_rule("QuadLife", ISA_PORTABLE)->definition.next;
    ck_assert_int_eq(next((uint8_t[9]){2, 4, 4}, NULL), 4);
    ck_assert_int_eq(next((uint8_t[9]){1, 2, 4}, NULL), 3);
    ck_assert_int_eq(next((uint8_t[9]){1, 1, 1, 0, 2}, NULL), 2);
    ck_assert_int_eq(next((uint8_t[9]){1, 1, 1, 1, 2}, NULL), 0);
}

TEST(restating_turns_only_the_missing_states_into_1)
{
    static Block all, out;
    for (int state = 0; state < 256; state++)
        block_set(all.words, 8, UINT64_C(1) << state % 64, state / 64, (uint8_t)state);
    int wrong = 0;
    for (int states = 2; states <= 256; states++) {
        block_restate(all.words, 8, states, out.words);
        for (int state = 0; state < 256; state++)
            wrong += block_state(out.words, bit_length((uint64_t)states - 1), state % 64,
                                 state / 64) != (state < states ? state : 1);
    }
    ck_assert_int_eq(wrong, 0);
}
