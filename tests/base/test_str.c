#include "core/base/path.h"
#include "core/base/str.h"
#include "tests/support/test.h"

TEST(text_is_never_cut_inside_a_character)
{
    char buffer[5];
    str_copy(buffer, sizeof buffer, "abcé");
    ck_assert_str_eq(buffer, "abc");
    str_copy(buffer, sizeof buffer, "abéc");
    ck_assert_str_eq(buffer, "abé");
}

TEST(names_ignore_case_spaces_and_apostrophes_but_nothing_else)
{
    ck_assert(str_same_name("Brian's Brain", "briansbrain"));
    ck_assert(!str_same_name("B3/S23", "B3S23") && !str_same_name("Life", "Lifes"));
    ck_assert_int_eq(str_distance("sped", "Speed"), 1);
}

TEST(paths_split_at_their_last_part)
{
    ck_assert_str_eq(path_folder("/a/b.rle").text, "/a");
    ck_assert_str_eq(path_folder("/a").text, "/");
    ck_assert_str_eq(path_folder("b.rle").text, ".");
    ck_assert_str_eq(path_join("/a", "/b").text, "/b");
    ck_assert_str_eq(path_name("/a/b.rle"), "b.rle");
}
