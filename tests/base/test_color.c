#include "core/base/color.h"
#include "tests/support/test.h"

TEST(a_colour_is_changed_only_where_it_would_not_show)
{
    ck_assert_uint_ge(color_brightness(color_legible(0x102060, 0x1A1F27)), 110);
    ck_assert_uint_le(color_brightness(color_legible(0xFFFFE0, 0xFFFFFF)), 170);
    ck_assert_uint_eq(color_legible(0x102060, 0xFFFFFF), 0x102060);
    ck_assert_uint_eq(color_legible(0x56B4E9, 0x1A1F27), 0x56B4E9);
}
