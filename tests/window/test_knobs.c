#include "frontend/window/common/count_rule.h"
#include "frontend/window/common/scale.h"
#include "tests/support/test.h"

#include <stdlib.h>

TEST_EACH(a_slider_spans_its_range_and_never_goes_back, 5)
{
    const Scale scales[] = {scale_for(0, 1, 0.5, false), scale_for(0, 1, 0.000006, false),
                            scale_for(0.01, 100, 1, false), scale_for(-4, 4, 0, false),
                            scale_for(1, 500, 5, true)};
    Scale scale = scales[_i];
    ck_assert(scale_value(scale, 0) == scale.least &&
              scale_value(scale, scale.positions) == scale.most);
    for (int position = 1; position <= scale.positions; position++) {
        double value = scale_value(scale, position);
        ck_assert(value >= scale_value(scale, position - 1));
        ck_assert(scale.is_whole || abs(scale_position(scale, value) - position) <= 1);
    }
}

TEST(a_tiny_default_is_well_inside_its_slider_and_is_written_out)
{
    Scale scale = scale_for(0, 1, 0.000006, false);
    ck_assert_int_gt(scale_position(scale, 0.000006), scale.positions / 5);
    ck_assert_str_eq(scale_text(0.000006F).text, "0.000006");
}

TEST(a_counting_rule_is_written_as_it_was_read_and_others_are_not_read)
{
    static const char *const counting[] = {"B3/S23", "B/S", "B2/S34H", "345/2/4", "B36/S23History"};
    static const char *const others[] = {"B2-a/S12", "B3/S23-q", "QuadLife", "R5,C2,S3-5,B4",
                                         "W30"};
    CountRule rule;
    char notation[RULE_NAME_SIZE];
    for (int i = 0; i < LENGTH(counting); i++) {
        ck_assert(count_rule_read(counting[i], &rule));
        count_rule_write(&rule, notation);
        ck_assert_str_eq(notation, counting[i]);
        ck_assert(!count_rule_read(others[i], &rule));
    }
}
