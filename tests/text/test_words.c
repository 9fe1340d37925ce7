#include "core/text/words.h"
#include "tests/support/test.h"

TEST(every_word_must_be_found_whatever_its_case_or_script)
{
    ck_assert(words_are_in("Gosper glider gun", " GUN gos"));
    ck_assert(words_are_in("Ο κόσμος του Émile", "ΚΌΣΜΟΣ éMILE"));
    ck_assert(words_are_in("", ""));
    ck_assert(!words_are_in("Gosper glider gun", "gun guns"));
    ck_assert(!words_are_in("Émile", "amile"));
}
