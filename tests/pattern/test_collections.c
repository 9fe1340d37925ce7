#include "core/base/str.h"
#include "tests/pattern/patterns.h"

#include <stdlib.h>
#include <unistd.h>

/* Each name and a '|'. */
static const char *names_in(const char *path, const char *text)
{
    static char names[512];
    PatternList list;
    assert_ok(pattern_list(path, text, &list, &task));
    names[0] = '\0';
    for (size_t i = 0; i < list.count; i++)
        str_append(names, sizeof names, "%s|", list.names[i].text);
    pattern_list_free(&list);
    return names;
}

static LoadOptions choosing(int choice)
{
    LoadOptions options = usual_options();
    options.choice = choice;
    return options;
}

/* A blinker and then a block, and their names. */
static const char *const pairs[][2] = {
    {"#N One\nx = 3, y = 1\n3o!\n#C Its own\n\n#N Two\n\n#C More\nx = 2, y = 2\n2o$2o!",
     "One|Two|"},
    {"x = 3, y = 1\n3o\n#C A block\nx = 2, y = 2\n2o$2o", "The pattern on line 1|A block|"},
    {"```\n3o!\n```\nNice! Or\n```\n2o$2o!\n```", "The pattern on line 2|The pattern on line 6|"},
    {"!Name: One\nOOO\n!Name: Two\nOO\nOO\n", "One|Two|"},
    {".OOO\n....\nand a block:\nOO\nOO\n", "The pattern on line 1|The pattern on line 4|"},
    {"111\n000\nand a block:\n110\n110\n", "The pattern on line 1|The pattern on line 4|"},
    {"#Life 1.05\n#D One\n***\n#Life 1.05\n#D Two\n**\n**\n", "One|Two|"},
    {"[M2]\n#N One\n***$\n[M2]\n#N Two\n**$**$\n", "One|Two|"},
    {"! One\n2h@!\n3O\n! Two\n1k@!\n2O\n2O\n", "One|Two|"},
    {"xp2_111\nand\nxs4_33\n", "xp2_111|xs4_33|"},
};

TEST_EACH(either_of_two_patterns_in_a_text_can_be_chosen, LENGTH(pairs))
{
    const char *text = pairs[_i][0];
    ck_assert_str_eq(names_in(NULL, text), pairs[_i][1]);
    for (int choice = 2; choice >= 0; choice--) {
        assert_ok(parse_with(text, choosing(choice)));
        ck_assert_str_eq(picture_of(pattern.world), choice == 2 ? "XX/XX/" : "XXX/");
        ck_assert(pattern.has_others && !strstr(warnings, "another pattern") == (choice > 0));
    }
    ck_assert(!parse_with(text, choosing(3)));
    assert_contains(task.error.message, "there is no pattern 3; the last is 2");
}

TEST(comments_go_with_the_pattern_that_they_stand_next_to)
{
    assert_ok(parse_with(pairs[0][0], choosing(1)));
    ck_assert_mem_eq(pattern.notes.bytes, "NOne\0CIts own", sizeof "NOne\0CIts own");
    ck_assert_uint_eq(pattern.notes.size, sizeof "NOne\0CIts own");
    assert_ok(parse_with(pairs[0][0], choosing(2)));
    ck_assert_str_eq(notes_find(&pattern.notes, NOTE_COMMENT), "More");
}

TEST(a_zip_offers_its_patterns_and_nothing_else)
{
    write_zip("a", (const char *[]){"init.lua", "x = 1, y = 1\no!", "__MACOSX/._a.rle", "junk",
                                    "d/", "", "d/Caf\xE9.rle", "3o!", "notes.txt", "o!", "b.cells",
                                    "OO\nOO", NULL});
    ck_assert_str_eq(names_in("a", NULL), "d/Café.rle|b.cells|");
    assert_ok(load_with("a", choosing(2)) && pattern.has_others && !warnings[0]);
    ck_assert_str_eq(picture_of(pattern.world), "XX/XX/");
    assert_ok(load("a"));
    ck_assert_str_eq(picture_of(pattern.world), "XXX/");
    assert_contains(warnings, "a: it holds 2 patterns; only the first, d/Café.rle, is read");
    ck_assert(!load_with("a", choosing(3)));
}

TEST(in_a_zip_of_one_text_the_choice_is_within_that)
{
    write_zip("a.zip", (const char *[]){"README", "Hello", "all.txt", pairs[0][0], NULL});
    ck_assert_str_eq(names_in("a.zip", NULL), "One|Two|");
    assert_ok(load_with("a.zip", choosing(2)));
    ck_assert_str_eq(picture_of(pattern.world), "XX/XX/");
}

/* Changes a byte of the first member's line in the table of contents. */
static void write_altered_zip(size_t offset, char value)
{
    write_zip("a.zip", (const char *[]){"a.rle", "x = 3, y = 1\n3o!", NULL});
    Bytes zip;
    assert_ok(whole_file_read("a.zip", &zip, &task.error));
    char *entry = memmem(zip.data, zip.size, "PK\1\2", 4);
    entry[offset] = zip.data[offset - 2] = value; /* the member's own heading repeats it */
    write_bytes("a.zip", zip.data, zip.size);
    free(zip.data);
}

TEST(a_zip_that_is_damaged_locked_too_large_or_without_a_pattern_is_refused)
{
    enum { FLAGS = 8, METHOD = 10, CHECKSUM = 16, SIZE = 24 };
    static const struct {
        size_t offset;
        char value;
        const char *message;
    } faults[] = {{FLAGS, 1, "a.zip/a.rle: it has a password"},
                  {METHOD, 14, "a.zip/a.rle: it is packed by another method"},
                  {CHECKSUM, 0, "a.zip/a.rle:1: the zip is damaged"},
                  {SIZE, 15, "a.zip/a.rle:1: the zip is damaged"},
                  {SIZE + 3, 0x41, "a.zip: the file is larger than the limit of 1 GiB"}};
    for (int i = 0; i < LENGTH(faults); i++) {
        write_altered_zip(faults[i].offset, faults[i].value);
        ck_assert(!load("a.zip"));
        assert_contains(task.error.message, faults[i].message);
    }
    ck_assert(truncate("a.zip", 60) == 0 && !load("a.zip"));
    assert_contains(task.error.message, "a.zip: the zip is damaged or cut off");
    write_zip("a.zip", (const char *[]){"a.lua", "x = 1, y = 1\no!", NULL});
    ck_assert(!load("a.zip"));
    assert_contains(task.error.message, "a.zip: the zip holds no pattern");
}
