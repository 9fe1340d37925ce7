#include "core/base/str.h"
#include "core/rule/vet/vet.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>

static const Verdict *verdict_on(const char *folder, const char *name, TrialKind kind)
{
    static RulePath path;
    static Verdict verdict;
    rule_path_init(&path, NULL, LIBRARY_FOLDER);
    Path module = path_join(folder, name);
    str_append(module.text, PATH_SIZE, ".so");
    Trial trial = {kind, module.text, .name = ""};
    assert_ok(whole_file_read(module.text, &trial.code, &task.error));
    assert_ok(vet_try(&path, &trial, &verdict, &task));
    free(trial.code.data);
    return &verdict;
}

static const char *const faults[][2] = {
    {"PAST", "its next function reads past cells[8]"},
    {"BEFORE", "its next function reads before cells[0]"},
    {"STRAY", "its update function reads life_at(cell, -3, 1), but its range is 2"},
    {"DRAW", "its update function calls life_random, so the rule needs .flags = LIFE_RANDOM"},
    {"HIGH", "gave state 2 for the sum 25, but the states are 0 to 1"},
    {"KNOB", "1 1 1 / 1 1 1 / 1 1 1, with knob=3"},
    {"TALLY", "its update function is not pure"},
    {"WEIGHT", "its weight function is not pure"},
    {"VALUE", "its value function is not pure"},
    {"HUGE_SUM", "could overflow"},
    {"REACH", "its range_for function gave 3, but its range is 2, with knob=3"},
    {"LOOP", "its row loop disagrees with its update function: it gave 0 and not 1"},
    {"SPILL", "its block function gave state 2"},
    {"FIFTH", "its block function reaches past cells[3]"},
};

TEST_EACH(the_check_names_a_fault_of_any_kind_of_rule, LENGTH(faults))
{
    const Verdict *verdict = verdict_on(FAULTY_MODULES, faults[_i][0], TRIAL_CHECK);
    assert_contains(verdict->text, faults[_i][1]);
    ck_assert(!verdict->is_sound);
}

/* No sample could find this call. A module that has played so far must go on playing, though. */
TEST(a_call_to_rand_is_reported_however_rare_but_does_not_stop_play)
{
    const Verdict *verdict = verdict_on(FAULTY_MODULES, "RAND", TRIAL_REPORT);
    assert_contains(verdict->text, "it calls rand(), so it is not pure");
    ck_assert(!verdict->is_sound && verdict_on(FAULTY_MODULES, "RAND", TRIAL_CHECK)->is_sound);
}

static const char *const gallery[] = {"ant",   "cyclic", "epidemic",          "forestfire", "gas",
                                      "ising", "lenia",  "rockpaperscissors", "sand"};

TEST_EACH(each_rule_of_the_gallery_passes_the_check, LENGTH(gallery))
{
    const Verdict *verdict = verdict_on(LIBRARY_FOLDER "/rules", gallery[_i], TRIAL_CHECK);
    ck_assert_msg(verdict->is_sound, "%s", verdict->text);
}
