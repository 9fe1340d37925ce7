/* Parameters and chance. */
#include "core/export/golly_rule.h"
#include "tests/support/fixtures.h"

#include <math.h>
#include <stdlib.h>

static const char *const spellings[][2] = {
    {"knobs ( Seed = 7 ; STEP=3 rain = .25 )", "Knobs(rain=0.25,step=3,seed=7)"},
    {"Knobs(step=1,seed=18446744073709551615)", "Knobs(seed=18446744073709551615)"},
    {"Knobs(rain=1e-5,seed=0,)", "Knobs(rain=1e-05,seed=0)"},
    {"Spread()", "Spread"},
};

TEST_EACH(parameters_are_written_in_one_way, LENGTH(spellings))
{
    ck_assert_str_eq(test_rule(spellings[_i][0], isa_best())->notation, spellings[_i][1]);
}

static const char *const mistakes[][2] = {
    {"Knobs(rian=1)", "it takes rain, step and seed"},
    {"Knobs(rain=2)", "rain must be a number from 0 to 1, not \"2\""},
    {"Knobs(rain=nan)", "from 0 to 1"},
    {"Knobs(rain=0,5)", "not \"0,5\""},
    {"Knobs(rain)", "from 0 to 1"},
    {"Knobs(step=1.5)", "whole number from 1 to 9"},
    {"Knobs(seed=-1)", "seed must be"},
    {"Knobs(step=2,step=3)", "twice"},
    {"Knobs(step=2", "must end with"},
    {"Life(seed=2)", "no parameters"},
    {"Knibs(step=2)", "did you mean Knobs"},
    {"Any/W/2/2/8", "overflow"},
    {"Any/U/501/2", "the limit is 500"},
};

TEST_EACH(a_mistake_is_refused_with_what_is_accepted, LENGTH(mistakes))
{
    ck_assert(!catalog_open(test_catalog(isa_best()), mistakes[_i][0], &task));
    ck_assert_msg(strstr(task.error.message, mistakes[_i][1]), "%s", task.error.message);
}

TEST(any_value_reads_back_exactly)
{
    uint64_t random = 0;
    int wrong = 0;
    for (int i = 0; i < 20000; i++) {
        uint32_t bits = (uint32_t)random_next(&random);
        float value;
        memcpy(&value, &bits, sizeof value);
        wrong += isfinite(value) && strtof(params_value_text(value).text, NULL) != value;
    }
    ck_assert_int_eq(wrong, 0);
}

TEST(a_sibling_has_traits_of_its_own_and_outlives_the_first)
{
    Rule *first = catalog_open(test_catalog(isa_best()), "Knobs", &task);
    Rule *sibling = keep(rule_with_values(first, (float[]){0.5F, 4}, 9, &task.error));
    ck_assert(rule_is_sibling(first, sibling) && !rule_is_same(first, sibling));
    ck_assert(first->is_seed_drawn && first->traits.range == 1 && !first->traits.fills_void);
    ck_assert(!rule_with_values(first, (float[]){0.5F, 10}, 9, &task.error));
    rule_release(first);
    ck_assert(!sibling->is_seed_drawn && sibling->traits.range == 4 && sibling->traits.fills_void);
    ck_assert_str_eq(sibling->name, "Knobs");
    ck_assert_str_eq(sibling->params[1].description, "How far cells move");
    Rule *reopened = keep(catalog_reopen(test_catalog(isa_best()), sibling, &task));
    ck_assert_str_eq(reopened->notation, "Knobs(rain=0.5,step=4,seed=9)");
}

static const char *const unfit[][2] = {{"Knobs", "by chance"},
                                       {"LoneGas", "on blocks"},
                                       {"Spread", "further"},
                                       {"Any/P/1/2", "place"}};

TEST_EACH(a_rule_that_no_rule_file_can_hold_is_not_exported, LENGTH(unfit))
{
    ck_assert(!golly_rule_save("a.rule", test_rule(unfit[_i][0], isa_best()), &task));
    assert_contains(task.error.message, unfit[_i][1]);
}

static const char *const files[] = {"saved.rle", "saved.mc"};

TEST_EACH(a_saved_random_game_goes_on_as_it_would_have, LENGTH(files))
{
    Game *game = test_game("x = 1, y = 1, rule = Knobs(rain=0.0123, step=2):T70,30\no!");
    assert_ok(world_advance(world_of(game), 5, &task) && game_save(game, files[_i], &task));
    assert_ok(world_advance(world_of(game), 5, &task));
    uint64_t digest = world_digest(world_of(game));
    for (int is_reseeded = 0; is_reseeded < 2; is_reseeded++) {
        Overrides overrides = NO_OVERRIDES;
        overrides.seed = (SeedWish){is_reseeded, UINT64_MAX};
        assert_ok(game_load(game, files[_i], overrides, &task));
        assert_ok(world_advance(world_of(game), 5, &task));
        ck_assert((world_digest(world_of(game)) != digest) == is_reseeded);
    }
}

/* Each of the 16 ways in which four draws can fall is as likely as any other: for cells side by
 * side, one above the other, one generation after another, and one seed after another. */
TEST_EACH(draws_are_independent, 4)
{
    enum { TRIALS = 64000 };
    Rule *rule = test_rule("Knobs(rain=0.5,seed=1)", isa_best());
    Law law = rule->law;
    const uint8_t cells[9] = {0};
    int counts[16] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        int way = 0;
        for (int k = 0; k < 4; k++) {
            int64_t axes[4] = {0};
            axes[_i] = 4 * (trial % 250) + k;
            axes[(_i + 1) % 4] = trial / 250;
            law.seed = (uint64_t)axes[3];
            way = 2 * way +
                  law_answer(&law, (Query){cells + 4, 3, axes[0], axes[1], axes[2]}).states[0];
        }
        counts[way]++;
    }
    double chi_squared = 0;
    for (int way = 0; way < 16; way++)
        chi_squared += pow(counts[way] - TRIALS / 16.0, 2) / (TRIALS / 16.0);
    ck_assert_double_lt(chi_squared, 45);
}
