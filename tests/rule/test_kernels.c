#include "tests/support/fixtures.h"

static const char *const rules[] = {"Life",     "QuadLife",       "Drift",       "Flash",
                                    "Fade3",    "Fade200",        "LifeHistory", "Star Wars",
                                    "/2/3",     "012678/0458/25", "23/3/2",      "1/1/256",
                                    "2-a/2c/3", "WireWorld",      "Immigration"};

TEST_EACH(a_block_step_agrees_with_next_on_each_instruction_set, 2 * LENGTH(rules))
{
    const Rule *rule = test_rule(rules[_i / 2], _i % 2 ? isa_best() : ISA_PORTABLE);
    ck_assert_int_eq(kernel_mistakes(rule, (uint64_t)_i), 0);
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
        block_restate(all.words, 8, states, false, out.words);
        for (int state = 0; state < 256; state++)
            wrong += block_state(out.words, bit_length((uint64_t)states - 1), state % 64,
                                 state / 64) != (state < states ? state : 1);
    }
    ck_assert_int_eq(wrong, 0);
}
