#include "core/session/pacer.h"
#include "tests/support/test.h"

TEST(a_step_that_is_cut_short_is_finished_before_the_next_is_due)
{
    Pacer pacer = {.speed = 2, .step = 30};
    pacer_start(&pacer, 100);
    ck_assert_int_eq(pacer_next(&pacer, 100), 30);
    pacer_played(&pacer, 11, 100, 100.01);
    ck_assert_int_eq(pacer_next(&pacer, 100.01), 19);
    pacer_played(&pacer, 19, 100.01, 100.02);
    ck_assert_int_eq(pacer_next(&pacer, 100.4), 0);
    ck_assert_int_eq(pacer_next(&pacer, 100.5), 30);
}

TEST(the_pacer_keeps_its_speed_and_does_not_race_after_a_stall)
{
    Pacer pacer = {.speed = 15, .step = 1};
    pacer_start(&pacer, 0);
    int64_t played = 0;
    for (int milliseconds = 0; milliseconds < 4000; milliseconds++) {
        double now = (milliseconds < 2000 ? 0 : 60) + milliseconds / 1000.0;
        int64_t generations = pacer_next(&pacer, now);
        if (generations)
            pacer_played(&pacer, generations, now, now);
        played += generations;
    }
    ck_assert(played >= 60 && played <= 63);
}
