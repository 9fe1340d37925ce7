#include "core/base/str.h"
#include "core/export/golly_rule.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>

/* Moves on to the next neighbourhood. False after the last. */
static bool count_up(uint8_t cells[9], uint32_t states)
{
    for (int i = 0; i < 9; i++) {
        if (++cells[i] < states)
            return true;
        cells[i] = 0;
    }
    return false;
}

static Rule *open_file(const char *text)
{
    static Catalog *catalog;
    write_file("Mine.rule", text);
    setenv("LIFE_RULES_PATH", ".", true);
    catalog = catalog ? catalog : test_catalog(ISA_PORTABLE);
    return catalog_open(catalog, "mine", &task);
}

static const char signals[] =
    "@RULE Mine\r\n\r\nSignals pass\r\na wire.\r\n\r\nMore words.\r\n@TABLE\r\n"
    "n_states:6\r\nneighborhood:vonNeumann\r\nsymmetries:rotate4\r\n"
    "var a={2,3}\r\nvar b={a,4} # a comment\r\n"
    "120105\r\n1,b,0,1,0,b\r\na,a,0,0,0,0\r\n"
    "@COLORS\r\n0 0 0\t255 255 255\r\n2 255 0 128 pink\r\n@NAMES\r\n1 wire\r\n";

TEST(a_table_takes_the_first_match_binds_its_variables_and_turns)
{
    const Rule *rule = keep(open_file(signals));
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){0, 2, 0, 0, 1, 0, 0, 1, 0}), 5);
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){5, 0, 5, 1, 1, 4, 5, 0, 5}), 4);
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){0, 0, 0, 3, 3}), 0);
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){0, 0, 0, 2, 3}), 3);
    ck_assert_str_eq(rule->name, "Mine");
    ck_assert_str_eq(rule->description, "Signals pass a wire.");
    ck_assert_str_eq(rule->state_names[1], "wire");
    ck_assert(rule->colors[1] == 0xFF000000 && rule->colors[2] == 0xFFFF0080 &&
              rule->colors[5] == 0xFFFFFFFF);
}

static const struct {
    const char *neighbourhood, *symmetry, *transition;
    int births;
} symmetries[] = {
    {"Moore", "none", "0110100001", 1},
    {"Moore", "reflect_horizontal", "0110100001", 2},
    {"Moore", "rotate4", "0110100001", 4},
    {"Moore", "rotate8", "0110100001", 8},
    {"Moore", "rotate4reflect", "0110100001", 8},
    {"Moore", "rotate8reflect", "0110100001", 16},
    {"Moore", "permute", "0110100001", 56},
    {"vonNeumann", "permute", "011001", 6 * 16},
    {"hexagonal", "rotate3", "01101001", 3 * 4},
    {"hexagonal", "rotate6reflect", "01101001", 12 * 4},
    {"oneDimensional", "reflect", "0101", 2 * 64},
    {"oneDimensional", "reflect_horizontal", "0101", 2 * 64},
};

TEST_EACH(a_symmetry_makes_as_many_forms_as_it_should, LENGTH(symmetries))
{
    char text[200];
    str_format(text, sizeof text, "@TABLE\nn_states:2\nneighborhood:%s\nsymmetries:%s\n%s",
               symmetries[_i].neighbourhood, symmetries[_i].symmetry, symmetries[_i].transition);
    const Rule *rule = keep(open_file(text));
    uint8_t cells[9] = {0};
    int births = 0;
    do
        births += !cells[4] && rule_next(rule, cells);
    while (count_up(cells, 2));
    ck_assert_int_eq(births, symmetries[_i].births);
}

/* The cells are the 3x3 block in reading order, and a transition goes round it from the north. */
static const struct {
    const char *neighbourhood, *symmetry, *transition;
    uint8_t cells[9];
} layouts[] = {
    {"Moore", "none", "200,1,2,3,4,5,6,7,8,99", {8, 1, 2, 7, 200, 3, 6, 5, 4}},
    {"Moore", "reflect_horizontal", "0,1,2,3,4,5,6,7,8,99", {2, 1, 8, 3, 0, 7, 4, 5, 6}},
    {"vonNeumann", "none", "0,1,2,3,4,99", {9, 1, 9, 4, 0, 2, 9, 3, 9}},
    {"hexagonal", "none", "0,1,2,3,4,5,6,99", {6, 1, 9, 5, 0, 2, 9, 4, 3}},
    {"oneDimensional", "none", "0,1,2,99", {9, 9, 9, 1, 0, 2, 9, 9, 9}},
};

TEST_EACH(each_neighbour_has_its_place_in_a_transition, LENGTH(layouts))
{
    char text[200];
    str_format(text, sizeof text, "@TABLE\nn_states:256\nneighborhood:%s\nsymmetries:%s\n%s",
               layouts[_i].neighbourhood, layouts[_i].symmetry, layouts[_i].transition);
    ck_assert_int_eq(rule_next(keep(open_file(text)), layouts[_i].cells), 99);
}

#define HEAD "@TABLE\nn_states:3\nneighborhood:vonNeumann\n"
static int differences(const Rule *a, const Rule *b, uint32_t states)
{
    uint8_t cells[9] = {0};
    int count = 0;
    do
        count += rule_next(a, cells) != rule_next(b, cells);
    while (count_up(cells, states));
    return count;
}

#define TURNS "symmetries:rotate4reflect\n"
#define ROWS "0,1,a,0,0,2\n2,0,0,0,0,0\n"
#define CLEAN HEAD TURNS "var a={0,2}\n" ROWS
static const char *const as_people_write[] = {
    HEAD TURNS "var a=0,2\n" ROWS,
    HEAD TURNS "var a{0,2}\n" ROWS,
    HEAD TURNS "var a={0,2]\n" ROWS,
    HEAD TURNS "var a = [0, 2];\n" ROWS,
    HEAD TURNS "var a={0},{2} dead or old\n" ROWS,
    HEAD TURNS "var a={1}\nvar b=2\nvar a={0,b]\nvar A={1}\n" ROWS,
    HEAD TURNS "var a[1]={0,2}\n0,1,a[1],0,0,2\n200000",
    HEAD TURNS "var 020202={0}\nvar a={0,2}\n020202,1,a,0,0,2\n200000",
    HEAD TURNS "var a={0,2}\n0,1,a,0,0,2 grow\n2,0,0,0,0,0,1 // fade\n",
    HEAD TURNS "0 1 {0 2}\t0,,0, 2;\n2000001 fade\x1A",
    HEAD TURNS "var\xC2\xA0"
               "a={0,\xC2\xA0 2}\n\xC2\xA0" ROWS,
    HEAD "symmetries:none\nvar a={0,2}\n" ROWS TURNS,
    HEAD "symmetries:permute\nvar a={0,2}\n" ROWS "n_states:3\nneighborhood:vonNeumann\n" TURNS,
    "@table \nSymmetries = rotate4 reflect\nNeighbourhood : von Neumann \nn_states: 3 \n"
    "var a={0,2}\n" ROWS,
    "@RULE Mine  \nThe\n@TREE was made by hand.\n@tree\n" CLEAN,
    "@RULE Mine\n@TABLE follows.\n@TABLE # here\nn_states:3\nneighborhood:vonNeumann\n" TURNS
    "var a={0,2}\n" ROWS,
};

TEST_EACH(a_table_as_people_write_it_is_the_same_rule, LENGTH(as_people_write))
{
    const Rule *clean = keep(open_file(CLEAN)), *rule = keep(open_file(as_people_write[_i]));
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){0, 2, 0, 0, 0, 1}), 2);
    ck_assert_int_eq(differences(rule, clean, 3), 0);
}

/* Golly's order: a=1 with b=1 and then a=2 with b=1 come before anything with b=2. */
TEST(of_two_bound_variables_the_later_in_the_alphabet_changes_slower)
{
    const Rule *rule = keep(open_file(HEAD "symmetries:permute\nvar b={1,2}\nvar a={1,2}\n"
                                           "0,a,a,b,b,a"));
    ck_assert_int_eq(rule_next(rule, (uint8_t[9]){0, 1, 0, 1, 0, 2, 0, 2, 0}), 2);
}

/* A table of few states is turned into an array, and one of more is searched. */
TEST(a_long_table_gives_the_same_answers_with_states_to_spare)
{
    static char rows[4000], text[4200];
    uint64_t random = 1;
    for (int i = 0; i < 100 * 10; i++)
        str_append(rows, sizeof rows, "%c%c", "012abc"[random_next(&random) % (i % 10 < 9 ? 6 : 3)],
                   i % 10 < 9 ? ',' : '\n');
    const Rule *rules[2];
    for (int i = 0; i < 2; i++) {
        str_format(text, sizeof text,
                   "@TABLE\nn_states:%d\nneighborhood:Moore\nsymmetries:rotate4\n"
                   "var a={0,1}\nvar b={2,1}\nvar c={0,1,2}\n%s",
                   i ? 70 : 3, rows);
        rules[i] = keep(open_file(text));
    }
    ck_assert_int_eq(differences(rules[0], rules[1], 3), 0);
    ck_assert_int_gt(differences(rules[0], keep(open_file(HEAD)), 3), 1000);
}

TEST(the_older_table_and_tree_files_open_with_their_colours)
{
    write_file("Old.table", "n_states:3\nneighborhood:vonNeumann\n" TURNS "var a={0,2}\n" ROWS);
    write_file("Old.colors", "gradient = 0 0 0  1 2 3\ncolor=1 255 0 128\n");
    write_file("Fall.tree", "num_states=2\nnum_neighbors=4\nnum_nodes=9\n1 0 0\n1 1 1\n"
                            "2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n");
    write_file("Bad.table", "n_states:1");
    write_file("Mine.table", "a .rule comes first");
    const Rule *clean = keep(open_file(CLEAN)), *old = test_rule("Old", ISA_PORTABLE),
               *fall = test_rule("Fall", ISA_PORTABLE);
    ck_assert_int_eq(differences(old, clean, 3), 0);
    ck_assert(old->colors[1] == 0xFFFF0080 && old->colors[2] == 0xFF010203);
    ck_assert(rule_next(fall, (uint8_t[9]){0, 1}) && !rule_next(fall, (uint8_t[9]){1, 0, 1, 1, 1}));
    ck_assert(!catalog_open(test_catalog(ISA_PORTABLE), "Bad", &task));
    assert_contains(task.error.message, "Bad.table:1: n_states must be");
}

static const char *const refusals[][2] = {
    {"@RULE Mine\n", ":1: the file has neither"},
    {"@TABLE\n0,1,1,1,1,1", ":2: the table has no line such as n_states:2"},
    {"@TABLE\nn_states:2\n", ":2: the table has no line such as neighborhood:Moore"},
    {"@TABLE\nn_states:257", ":2: n_states must be from 2 to 256"},
    {"@TABLE\nneighborhood:Margolus", ":2: the neighborhood must be Moore,"},
    {HEAD "011111\nneighborhood:Moore", ":5: the lines above are for the vonNeumann"},
    {HEAD "symmetry:permute", ":4: the settings are"},
    {HEAD "var a={}", ":4: a variable is given as in"},
    {HEAD "var a={0,b}", ":4: \"b\" is neither"},
    {HEAD "var a={0-2}", ":4: a table has no ranges such as \"0-2\""},
    {HEAD "var a={0..2}", ":4: a table has no ranges"},
    {HEAD "0,{1,2", ":4: a state or a variable is missing"},
    {HEAD "0,1,1,1,3,1", ":4: there is no state 3"},
    {HEAD "0,1,1,x,1,1", ":4: \"x\" is neither a state nor a variable"},
    {HEAD "0,1,1,1,1", ":4: a transition in the vonNeumann neighborhood has 6 states"},
    {HEAD "var a={1,2}\n0,1,1,1,1,a", ":5: the new state is a variable"},
    {HEAD "symmetries:rotate8\n011111",
     ":4: the vonNeumann neighborhood has no symmetry \"rotate8\""},
    {"@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 1\n2 0 1",
     ":6: node 1 is not an earlier node"},
    {"@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=1\n1 0 2", ":5: there is no state 2"},
    {"@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=1\n1 0 1",
     ":5: the last node must have level 5"},
    {"@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n"
     "var c={9,10,11,12,13,14}\nc,c,1,2,3,4,5,6,7,c\nc,c,1,2,3,4,5,6,7,c\nc,c,1,2,3,4,5,6,7,c",
     ":8: the table is too large"},
    {"@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1", ":5: the tree has 1 nodes"},
};

TEST_EACH(a_bad_rule_file_is_refused_with_its_line_and_cause, LENGTH(refusals))
{
    ck_assert(!open_file(refusals[_i][0]));
    assert_contains(task.error.message, refusals[_i][1]);
}

TEST(a_damaged_rule_file_is_read_or_refused_with_its_line)
{
    uint64_t random = 1;
    for (int i = 0; i < 300; i++) {
        char text[sizeof signals];
        str_copy(text, sizeof text, signals);
        for (int changes = 0; changes < 2; changes++)
            text[random_next(&random) % strlen(text)] =
                "0179ab,{}=:#@\n"[random_next(&random) % 14];
        Rule *rule = open_file(text);
        ck_assert_msg(rule || strstr(task.error.message, "mine.rule:"), "%s", text);
        rule_release(rule);
    }
}

TEST(a_module_comes_before_a_file_of_the_same_name)
{
    write_file("WireWorld.rule", signals);
    setenv("LIFE_RULES_PATH", ".", true);
    ck_assert_int_eq(test_rule("WireWorld", ISA_PORTABLE)->states, 4);
}

TEST(an_alias_hides_neither_a_file_of_its_name_nor_the_fault_in_one)
{
    write_file("DryLife.rule", signals);
    write_file("Mazectric.rule", HEAD "0,1,1,1,3,1");
    setenv("LIFE_RULES_PATH", ".", true);
    ck_assert_int_eq(test_rule("DryLife", ISA_PORTABLE)->states, 6);
    ck_assert(!catalog_open(test_catalog(ISA_PORTABLE), "Mazectric", &task));
    assert_contains(task.error.message, "Mazectric.rule:4: there is no state 3");
}

TEST_EACH(an_exported_rule_reads_back_the_same, 2)
{
    const Rule *rule = test_rule(_i ? "Immigration" : "Drift", ISA_PORTABLE);
    assert_ok(golly_rule_save("a.rule", rule, &task) && golly_rule_save("a.rule", rule, &task));
    const Rule *back = keep(open_file(read_file("a.rule")));
    ck_assert_int_eq(differences(rule, back, (uint32_t)rule->states), 0);
    ck_assert_int_eq(back->colors[1] & 0xFFFFFF, rule->colors[1]);
    write_file("a.rule", signals);
    ck_assert(!golly_rule_save("a.rule", rule, &task));
}
