#include "core/base/str.h"
#include "core/pattern/added_folders.h"
#include "core/pattern/library_search.h"
#include "core/pattern/skim.h"
#include "core/text/writer.h"
#include "tests/pattern/patterns.h"

#include <stdlib.h>

static Summary skim(const char *text)
{
    write_file("a.rle", text);
    return skim_file("a.rle", (int64_t)strlen(text), test_catalog(ISA_PORTABLE));
}

static const char *const descriptions[][2] = {
    {"#C A sentence that its author has had to break at the margin of the\n#C  page.  More.\no!",
     "A sentence that its author has had to break at the margin of the page. More."},
    {"#C a.rle\n#C A title\n#C Its story.\n#C\n#C The rest.\no!", "A title\nIts story."},
    {"!Name: A\n!Author: B\n!Short.\n!www.example.org/a\n!Later.\nO", "Short."},
    {"# Bare.\n#\n# Later.\no!", "Bare."},
    {"#C [[ ZOOM 4 ]]\nx = 1, y = 1\no!\n#C After the cells.", "After the cells."},
};

TEST_EACH(a_description_is_the_first_paragraph_of_prose, LENGTH(descriptions))
{
    Summary summary = skim(descriptions[_i][0]);
    ck_assert_str_eq(summary.description, descriptions[_i][1]);
}

TEST(a_long_description_ends_with_a_whole_sentence)
{
    char text[2048] = "#C One. Two are here. A third, by A. Name,";
    for (int i = 0; i < 30; i++)
        str_append(text, sizeof text, "\n#C goes on and on and on");
    Summary summary = skim(text);
    ck_assert_str_eq(summary.description, "One. Two are here.");
    summary = skim(strchr(text, '\n') + 1);
    ck_assert(str_ends_with_nocase(summary.description, "…"));
}

TEST(each_spelling_of_a_rule_comes_to_one_name)
{
    static const char *const rules[][2] = {{"23/3", "Life"},        {"b3s23:T9,9", "Life"},
                                           {"23/36", "HighLife"},   {"s1/b38", "B38/S1"},
                                           {"lenia(R=9)", "Lenia"}, {"Unheard-of", "Unheard-of"}};
    for (int i = 0; i < LENGTH(rules); i++) {
        char text[80];
        str_format(text, sizeof text, "x = 1, y = 1, rule = %s\no!", rules[i][0]);
        Summary summary = skim(text);
        ck_assert_str_eq(summary.rule, rules[i][1]);
    }
    Summary mcell = skim("#MCell 4\n#RULE 1,0,0\n#GOLLY wireworld\n#L A");
    ck_assert_str_eq(mcell.rule, "WireWorld");
}

TEST(a_pattern_is_of_the_kind_that_it_names_first)
{
    ck_assert(kind_of(&(Summary){.name = "p9-spaceship-gun.rle"}, "") == PATTERN_GUN);
    ck_assert(kind_of(&(Summary){.description = "A rake, or flying gun"}, "") == PATTERN_PUFFER);
    ck_assert(kind_of(&(Summary){.apgcode = "xq4_153"}, "") == PATTERN_SPACESHIP);
    ck_assert(kind_of(&(Summary){.name = "a"}, "Still-Lifes") == PATTERN_STILL_LIFE);
    ck_assert(kind_of(&(Summary){.description = "It has begun"}, "") == PATTERN_OTHER);
}

static PatternLibrary library;

static void list_and_skim(void)
{
    pattern_library_free(&library);
    const Catalog *catalog = test_catalog(ISA_PORTABLE);
    pattern_library_list(&library, catalog, &task);
    for (size_t i = 0; i < library.count; i++) {
        Summary summary = skim_file(library.items[i].path, library.items[i].size, catalog);
        pattern_library_describe(&library, i, &summary);
    }
}

static void put_file(const char *path, const char *text)
{
    assert_ok(folder_make(path_folder(path).text, &task.error));
    write_file(path, text);
}

/* Those that are not bundled, as "depth name count|". */
static const char *folders(void)
{
    static char text[256];
    text[0] = '\0';
    for (const LibraryFolder *at = library.folders; at < library.folders + library.folder_count;
         at++)
        if (at->source != FROM_BUNDLED)
            str_append(text, sizeof text, "%d %s %zu|", at->depth, at->name, at->pattern_count);
    return text;
}

static const char *found(LibraryQuery query)
{
    static char names[256];
    int *matches = keep(calloc(library.count, sizeof *matches));
    int count = library_search(&library, query, matches);
    names[0] = '\0';
    for (int i = 0; i < count; i++)
        str_append(names, sizeof names, "%s|", library.items[matches[i]].summary.name);
    return names;
}

TEST(golly_s_patterns_and_added_folders_are_listed_and_searched)
{
    setenv("XDG_DATA_DIRS", file_absolute(".").text, true);
    put_file("golly/Patterns/Guns/a.rle", "#N Big wisp\no!");
    put_file("golly/Patterns/Notes/a.txt", "");
    put_file("work/a.rle", "#N Other\n#C Like a wisp.\no!");
    put_file("work/b/a.rle", "#N Wisp eater\nx = 1, y = 1, rule = 23/36\no!");
    put_file("work/b/b.rle", "#N Wisp\no!");
    for (int i = 0; i < 2; i++)
        assert_ok(added_folders_set("work", true, &task.error));
    list_and_skim();
    ck_assert_str_eq(folders(), "0 Mine 0|0 Golly 1|1 Guns 1|0 work 3|1 b 2|");
    ck_assert_str_eq(found((LibraryQuery){"wisp ", "", ANY, ANY}),
                     "Wisp|Wisp eater|Big wisp|Other|");
    ck_assert_str_eq(found((LibraryQuery){"wisp", "HighLife", ANY, ANY}), "Wisp eater|");
    ck_assert_str_eq(found((LibraryQuery){"wisp", "", ANY, PATTERN_GUN}), "Big wisp|");
    ck_assert_str_eq(found((LibraryQuery){"", "Life", (int)library.folder_count - 2, ANY}),
                     "Other|Wisp|");

    assert_ok(added_folders_set("work", false, &task.error));
    list_and_skim();
    ck_assert_str_eq(folders(), "0 Mine 0|0 Golly 1|1 Guns 1|");
    ck_assert_int_eq(count_files("work"), 2);
}

TEST(a_pattern_suits_its_rule_and_those_that_only_add_to_it)
{
    const LibraryItem item = {.summary.rule = "Life"};
    static const char *const rules[] = {"23/3", "QuadLife", "LifeHistory", "HighLife",
                                        "Life without Death"};
    for (int i = 0; i < LENGTH(rules); i++)
        ck_assert(pattern_library_suits(&item, test_rule(rules[i], ISA_PORTABLE)) == (i < 3));
}

TEST(the_library_lists_a_packed_file_by_what_is_in_it)
{
    static const char text[] =
        "#N Caf\xE9\n#C Busy.\n#R -1 2\nx = 1, y = 1, rule = B36/S23:T9,9, color = 1\no!";
    Path folder = pattern_library_own_folder();
    assert_ok(folder_make(folder.text, &task.error));
    Writer *writer = writer_open(path_join(folder.text, "a.rle.gz").text, &task.error);
    writer_text(writer, text);
    assert_ok(writer_close(writer, true, &task.error));
    write_zip(path_join(folder.text, "b.zip").text, (const char *[]){"b.rle", text, NULL});

    pattern_library_scan(&library, test_catalog(ISA_PORTABLE));
    ck_assert_str_eq(found((LibraryQuery){"busy", "HighLife", 0, ANY}), "Café|Café|");
}
