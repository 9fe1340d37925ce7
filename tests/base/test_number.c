#include "core/base/number.h"
#include "tests/support/test.h"

TEST(whole_numbers_are_read_as_people_write_them)
{
    const char *const millions[] = {"1000000", " +1000000 ", "1,000,000", "1 000 000",
                                    "1e6",     "10^6",       "1000000.0"};
    for (int i = 0; i < LENGTH(millions); i++) {
        int64_t value = 0;
        ck_assert_msg(number_parse(millions[i], &value) && value == 1000000, "%s", millions[i]);
    }
}

TEST(what_is_doubtful_or_too_large_is_no_whole_number)
{
    const char *const bad[] = {
        "", "ten", "1.5", "1.000", "1,00,0", "12x", "9223372036854775808", "2^63", "1e19", "1e-2"};
    int64_t value;
    for (int i = 0; i < LENGTH(bad); i++)
        ck_assert_msg(!number_parse(bad[i], &value), "%s", bad[i]);
}

TEST(a_fraction_may_have_a_point_a_comma_or_a_per_cent_sign)
{
    const char *const quarters[] = {"0.25", "0,25", ".25", "25%", "25 %"};
    double value;
    for (int i = 0; i < LENGTH(quarters); i++)
        ck_assert_msg(number_parse_real(quarters[i], &value) && value == 0.25, "%s", quarters[i]);
    ck_assert(!number_parse_real("1.2.3", &value) && !number_parse_real("%", &value));
}

TEST(a_count_beyond_64_bits_is_approximate_and_not_wrapped)
{
    ck_assert_str_eq(number_grouped(1234567).text, "1,234,567");
    ck_assert_str_eq(number_short(1234567).text, "1.2M");
    ck_assert_str_eq(number_plain(UINT64_MAX).text, "18446744073709551615");
    ck_assert_str_eq(number_plain(0x1p70L).text, "1.18059e+21");
    ck_assert_str_eq(number_grouped(0x1p70L).text, "≈1.181e+21");
}
