#include "core/base/str.h"
#include "core/text/writer.h"
#include "tests/pattern/patterns.h"

#include <stdlib.h>

static const char glider[] = ".X./..X/XXX/";

static const char *const gliders[] = {
    "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    "X=3,Y=3,Rule=b3/s23\r\nbo$2bo$3o",
    "bo$bbo$ooo!",
    ".A$2.A$3A!",
    "Try this:\n[code]\n  x = 1, y = 1\n  bo $ 2bo$\n#C a note\n3o\n[/code]\nNice, isn't it?",
    "#P 5 5\n#r Life\nx = 2000000000, y = 3\nbx$2\nby$3o! found on a Sunday\nooo",
    "[M2] (x)\n.*$..*$***$\n4 0 0 0 1\n",
    "[M2]\n#R QuadLife\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n",
    "!Name: g\r\n.O\r\n..O  \r\nOOO\r\n\r\n",
    "Look at this:\n\n  .*.\n  ..*\n  ***\nIt moves.\n",
    ".X.\n..X\nXXX\n\nRounds: 0\n",
    "#Life 1.05\n#D two blocks\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n***\n",
    "#C no header\n#P 3 4\n.*\n..*\n***\n",
    "#Life 1.06\n0 -1\n 1 0\n-1\t1\n0 1\n1 1\n1 1\n",
    "1 0\n2 1\n0 2\n1 2\n2 2",
    "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 10x8\n#WRAP 1\n#L .A$..C$2\n#L AA\n",
    "xq4_456\n",
    "See https://example.org\nhttps://example.org/object/xq4_456/b3s23",
    "[code]x = 3, y = 3\nbo$2bo$3o[/code] and so on",
    "On Monday you wrote:\n> > x\u00A0=\u00A03, y = 3\n> > bo$2bo\u200B$3o!\n",
    "<html><p>A glider</p><pre>#C a &lt;b&gt;\nx = 3, y = 3<br>bo$2bo$<b>3o</b></pre>Share",
    "```rle\nbo$2bo$3o\n```\nBye",
    " *\n  *\n***\n",
    "\t   x\r\n\t    x\r\n\t  xxx\r\n",
    "It moves:\n O\n  O\nOOO\nDoesn't it?",
    ". O .\n. . O\nO O O\n",
    "#Life 1.05\n#P 0 0\n *\n  *\n***\n",
    "#Life 1.05\r\n#P-3,-2\r\n.*.\r\n..*\r\n***\r\n\x1A",
    "#P3, 2\n.*\n..*\n***\x1A",
    "! \"g\" (cells 5)\n2k7h@!\n.O\n2.O\n3O\nRegards, David\n",
    "! no commands\n.O\n2.O\n3O\n",
    "010\n001\n111\n",
    "0,1,0\r\n0,0,1\r\n1,1,1\r\n,,\r\n",
    "0,1,0\r\r\n0,0,1\r\r\n1,1,1\r\r\n",
    "A;B;C\n\"0\";\"1\";\"0\"\n0,0;0,0;1,0\n1;1;1",
    "\t1\t\n\t\t1\n1\t1\t1\n\t\t\n\t0\t\n",
    "A glider\n,1,\n,,1\n1,1,1\n",
    "0 1 0\n0 0 1\n1 1 1\nis a glider",
    "0.0e+00 1.0e+00 0.0e+00\n0. 0. 1.\n1E0 1 1\n",
    "glider = [\n  [0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1],\n]\n",
    "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
    "x = 3, y = 3, rule = B3/S23, color = 1\nbo$2bo$3o!\n",
    "x = 3, y = 3, rule = Life:T30, h=1 v=2\nbo$2bo$3o!\n",
    "x = 3, y = 3, rule = Conway’s Life\nbo$2bo$3o!\n",
    "https://example.org/object/xq4_456/b3s23/",
    "https://example.org/object/xq4_456/b3s23/C1?from=a/b#top",
    "https://example.org/object/xq4_456#comments",
    "#C [[ LABEL 1 1 1 \"copy, paste\" ]] or paste it\nx = 3, y = 3\nbo$2bo$3o!",
};

TEST_EACH(a_glider_is_read_however_it_is_written, LENGTH(gliders))
{
    assert_ok(parse(gliders[_i]));
    ck_assert_str_eq(picture_of(pattern.world), glider);
    ck_assert_str_eq(warnings, "");
}

static const char *const refusals[][2] = {
    {"", "in:1: the file is empty"},
    {"Dear all,\nthe meeting is at noon.\n", "in:1: this is not a pattern"},
    {"#C\nx = 1, y = 1, rule = Nonesuch\no!", "in:2: no module offers the rule \"Nonesuch\""},
    {"x = 2, y = 1\nAC!", "in:2: a cell has state 3, but B3/S23 has only 0 to 1"},
    {"x = 2, y = 1\no\no?!", "in:3: \"?\" does not belong"},
    {"x = 1, y = 1\n99999999999999999999999o!", "in:2: a count goes past the limit"},
    {"x = 1, y = 1\n1000000000000o!", "in:2: the pattern needs more memory"},
    {"x = 1, y = 1\no$12", "in:2: the file ends in the middle of a run"},
    {"x = 1, y = 1, rule = Life:T2000000,2\no!", "in:1: a side of a grid has from 1 to 1,048,576"},
    {"#CXRLE Pos=9000000000000000000,0\nx = 1, y = 1\no!", "in:1: the position"},
    {"[M2]\n.*$\n4 0 0 0 2\n", "in:3: node 2 is used before it is defined"},
    {"[M2]\n.*$\n5 0 0 0 1\n", "in:3: node 1 has level 3"},
    {"[M2]\n........*$\n", "in:2: a leaf is at most 8 rows of 8 cells"},
    {"[M2]\n$$$$$$$$*\n", "in:2: a leaf is at most 8 rows of 8 cells"},
    {"[M2]\n64 0 0 0 0\n", "in:2: a node's level"},
    {"X\n\nmarks the spot\n\n***\n", "in:1: this is not a pattern"},
    {"...", "in:1: this is not a pattern"},
    {"3 4\nare numbers", "in:1: this is not a pattern"},
    {"@RULE Mine\n", "this is a rule, not a pattern"},
    {"n_states:2\n0,1,0,0,0,1\n0,1,1,0,0,1\n", "in:1: this is a rule without its"},
    {"1\n10\n11\n100\n", "in:1: this is not a pattern"},
    {"101", "in:1: this is not a pattern"},
    {"000\n000\n", "in:1: this is not a pattern"},
    {"Pairs:\n0 1\n1 0\n", "in:1: this is not a pattern"},
    {"[[0,1,0],[0,0,1],[1,1,1]]", "in:1: this is not a pattern"},
    {"0,1,2\n0,1,0\n0,0,1\n", "in:1: \"2\" does not belong"},
    {"0,1,0\n0,0,1\n1,10,1\n", "in:3: \"10,1\" does not belong"},
    {"NaN,1,0\n0,0,1\n1,1,1\n", "in:1: \"NaN,1,0\" does not belong"},
    {"0,1,0\n0,0,1\nInfinity,1,1\n", "in:3: \"Infinity,1,1\" does not belong"},
    {"010\n001\n11\n", "in:3: the row has 2 cells, and those above it have 3"},
    {"010\n001\n\n111\n", "in:4: the rows are not evenly spaced"},
    {"oxo\noox\nxxx\n", "in:1: either x or o may be the dead cell"},
    {"O\n\tO\nOOO\n", "in:2: \"\t\" does not belong"},
    {".0O\n..O\nOOO\n", "in:1: \"0\" does not belong"},
    {"2k7h@!\nO3\n", "in:2: a count has no cells to repeat"},
    {"2k7h@!\n99999999999999999999O\n", "in:2: a count goes past the limit"},
    {".O\nO.\n.0O\n", "in:3: \"0\" does not belong"},
    {"!Name: nothing\n", "in:1: there are no rows"},
    {"#Life 1.06\n1 2\n3\n", "in:3: \"3\" should be two whole numbers"},
    {"#Life 1.06\n1 99999999999999999999\n", "in:2: the position is beyond the limit"},
    {"#MCell 4\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A\n",
     "in:3: no module offers the rule \"Cyclic CA R1/T3/C3/NM\""},
    {"xs5_33", "in:1: the apgcode says 5 cells, but draws 4"},
    {"x = 1, y = 1, rule = Life:S4,5\no!", "in:1: a sphere must be"},
    {"x = 1, y = 1, rule = Life:T0,4+1\no!", "in:1: a grid with a twist or a shift cannot"},
    {"x = 1, y = 1, rule = Life:Q4\no!", "in:1: \":Q4\" is not a grid"},
};

TEST_EACH(bad_input_is_refused_with_its_line_and_cause, LENGTH(refusals))
{
    ck_assert(!parse(refusals[_i][0]));
    assert_contains(task.error.message, refusals[_i][1]);
    ck_assert_uint_eq(test_resources(1)->budget.used, 0);
}

TEST(without_a_position_a_pattern_is_at_the_origin_or_centred_on_its_grid)
{
    assert_ok(parse("x = 3, y = 3\nbo$2bo$3o!"));
    ck_assert(counts_of(pattern.world).bounds.left == 0 &&
              counts_of(pattern.world).bounds.top == 0);
    assert_ok(parse("x = 1, y = 1, rule = Life:T3,3\nbo$2bo$3o!"));
    ck_assert_str_eq(picture_of(pattern.world), glider);
    ck_assert_int_eq(counts_of(pattern.world).bounds.top, -1);
}

TEST(cells_outside_the_grid_and_a_cut_file_get_a_warning)
{
    assert_ok(parse("x = 6, y = 1, rule = Life:P4,4\n6o!"));
    assert_contains(warnings, "in:1: 2 cells are outside the grid");
    assert_ok(parse("x = 3, y = 3\nbo$2bo"));
    assert_contains(warnings, "in:2: the file may be cut short");
}

TEST(words_after_the_cells_are_kept_and_a_second_pattern_is_pointed_out)
{
    assert_ok(parse("x = 3, y = 1\n3o! Found in 1970.\nx = 1, y = 1\no!"));
    ck_assert_str_eq(notes_find(&pattern.notes, NOTE_COMMENT), "Found in 1970.");
    assert_contains(warnings, "in:3: another pattern starts here");
}

TEST(a_count_in_dblife_repeats_the_one_character_after_it)
{
    assert_ok(parse("! a\n2k7h@!\n2...OO\n.\nO3.2O\n"));
    ck_assert_str_eq(picture_of(pattern.world), "....XX/....../X...XX/");
}

TEST(two_numbers_with_a_space_are_a_position_and_with_a_comma_a_row)
{
    assert_ok(parse("0 1\n1 1\n"));
    ck_assert_str_eq(picture_of(pattern.world), "XX/");
    assert_ok(parse("0,1\n1,1\n"));
    ck_assert_str_eq(picture_of(pattern.world), ".X/XX/");
}

static const char *const rules_and_grids[][2] = {
    {"x = 1, y = 1, rule = B36/S23\n#r B3/S23\no!", "B36/S23"},
    {"#r B3/S23\nx = 1, y = 1, rule = B36/S23\no!", "B36/S23"},
    {"x = 1, y = 1\n#r B36/S23\no!", "B36/S23"},
    {"x = 1, y = 1, rule = B36/S23:T30,20, color = 1\no!", "B36/S23:T30,20"},
    {"#MCell 4\n#BOARD 10x8\n#L A", "B3/S23:P10,8"},
    {"#MCell 4\n#BOARD 10x8\n#WRAP 0\n#L A", "B3/S23:P10,8"},
    {"#MCell 4\n#WRAP 1\n#BOARD 10x8\n#L A", "B3/S23:T10,8"},
    {"#MCell 4\n#WRAP 1\n#L A", "B3/S23"},
    {"https://example.org/object/xs4_33/b36s23/", "B36/S23"},
};

TEST_EACH(the_rule_and_the_grid_are_those_that_golly_would_play, LENGTH(rules_and_grids))
{
    assert_ok(parse(rules_and_grids[_i][0]));
    WorldSpec spec = world_spec(pattern.world);
    char text[64];
    str_format(text, sizeof text, "%s%s", spec.rule->notation, grid_suffix(spec.grid).text);
    ck_assert_str_eq(text, rules_and_grids[_i][1]);
}

TEST(a_script_that_would_add_cells_gets_a_warning)
{
    assert_ok(parse("x = 0, y = 0\n!\n#C [[ ZOOM 4\n#C PASTE 2o$2o! 5 5 ]]\n"));
    assert_contains(warnings, "in:1: its LifeViewer script is not run, so the cells that PASTE");
}

static void write_commented(const char *path, int megabytes, const char *cells)
{
    Writer *writer = writer_open(path, &task.error);
    for (int i = 0; i < megabytes << 10; i++)
        writer_format(writer, "#C %01016d\n", i);
    writer_text(writer, cells);
    assert_ok(writer_close(writer, true, &task.error));
}

TEST_EACH(long_comments_may_come_first_and_are_counted_once_however_often_copied, 2)
{
    LoadOptions options = usual_options();
    const Budget *budget = &options.resources->budget;
    write_commented("a", 3, _i ? ".O\n..O\nOOO\n" : "x = 3, y = 3\nbo$2bo$3o!\n");
    assert_ok(pattern_load("a", &options, &pattern, &task));
    ck_assert_str_eq(picture_of(pattern.world), glider);
    Notes copy = notes_retain(&pattern.notes), longer = notes_retain(&copy);
    assert_ok(notes_add(&longer, NOTE_NAME, "More", &task.error));
    ck_assert(copy.bytes == pattern.notes.bytes && !notes_find(&copy, NOTE_NAME)[0]);
    pattern_free(&pattern);
    ck_assert(budget->used > 5 << 19 && budget->used < 5 << 20);
    notes_free(&copy);
    ck_assert_uint_eq(budget->used, 0);
    ck_assert_str_eq(notes_find(&longer, NOTE_NAME), "More");
    notes_free(&longer);
}

TEST(comments_past_their_limit_or_the_budget_are_refused)
{
    LoadOptions options = usual_options();
    write_commented("a", 17, "x = 1, y = 1\no!");
    ck_assert(!pattern_load("a", &options, &pattern, &task));
    assert_contains(task.error.message, "the comments are longer than the limit of 16 MB");
    write_commented("a", 3, "x = 1, y = 1\no!");
    options.resources->budget.limit = 2 << 20;
    ck_assert(!pattern_load("a", &options, &pattern, &task) && task.error.kind == ERROR_MEMORY);
}

TEST(a_chosen_rule_keeps_the_grid_and_turns_missing_states_into_1)
{
    LoadOptions options = usual_options();
    options.rule = "Fade3";
    assert_ok(parse_with("x = 4, y = 1, rule = QuadLife:T9,9\nABCD!", options));
    ck_assert_str_eq(picture_of(pattern.world), "X2XX/");
    ck_assert_int_eq(world_spec(pattern.world).grid.width, 9);
    ck_assert(!parse_with("x = 1, y = 1, rule = Life\nB!", options));
}

/* Counts of every length, with a line break after any character, against a cell at a time. */
TEST_EACH(runs_mean_the_same_wherever_their_lines_break, 8)
{
    static const char *const counts[] = {"",   "",   "",   "1",  "2",  "9",
                                         "10", "07", "63", "64", "65", "130"};
    const char *rule = _i % 2 ? "QuadLife" : "Life", *letters = _i % 2 ? ".ABCD" : "bo";
    World *expected = test_world(rule, (Grid){0}, ENGINE_TILES);
    static char text[8192];
    str_format(text, sizeof text, "x = 0, y = 0, rule = %s\n", rule);
    uint64_t random = (uint64_t)_i;
    for (int run = 0, x = 0, y = 0; run < 500; run++) {
        const char *count = counts[random_next(&random) % LENGTH(counts)];
        int length = *count ? (int)strtol(count, NULL, 10) : 1;
        size_t state = random_next(&random) % strlen(letters);
        bool ends_row = random_next(&random) % 40 == 0;
        char token[8];
        str_format(token, sizeof token, "%s%c", count, ends_row ? '$' : letters[state]);
        for (const char *c = token; *c; c++)
            str_append(text, sizeof text, "%c%s", *c, random_next(&random) % 9 ? "" : "\n");
        for (int i = 0; state && !ends_row && i < length; i++)
            draw_picture(expected, x + i, y, (char[]){".X234"[state], '\0'});
        x = ends_row ? 0 : x + length;
        y += ends_row ? length : 0;
    }
    str_append(text, sizeof text, "!");
    assert_ok(parse(text));
    ck_assert(world_digest(pattern.world) == world_digest(expected));
}

TEST(rle_is_written_as_golly_reads_it)
{
    assert_ok(parse("#N Ren\xE9"
                    "e\n#CXRLE Pos=-5,7 Gen=12\n#C two\nx=0,y=0,rule=Fade256:P20,30\nA2.2pA3$yO!"));
    assert_ok(pattern_save("a.rle", &pattern, &task));
    ck_assert_str_eq(read_file("a.rle"), "#CXRLE Pos=-5,7 Gen=12\n#N Renée\n#C two\n"
                                         "x = 5, y = 4, rule = Fade256:P20,30\nA2.2pA3$yO!\n");
}

TEST_EACH(a_soup_survives_a_round_trip, 4 * 3 * 2)
{
    static char expected[1 << 16];
    const char *name = (const char *[]){"a.rle", "a.RLE.gz", "a.mc", "a.mc.gz"}[_i % 4];
    Grid grid = _i / 12 ? (Grid){131, 75, .wraps = true} : (Grid){0};
    Pattern saved = {.world = test_world((const char *[]){"Life", "QuadLife", "Fade60"}[_i / 4 % 3],
                                         grid, ENGINE_TILES)};
    assert_ok(
        soup_fill(saved.world, (Soup){131, 75, 0.1 + 0.03 * _i, .seed = (uint64_t)_i}, &task) &&
        world_advance(saved.world, 1, &task));
    assert_ok(notes_add(&saved.notes, NOTE_COMMENT, "x = 1, y = 1\no!", &task.error));
    str_copy(expected, sizeof expected, picture_of(saved.world));
    LoadOptions options = usual_options();
    assert_ok(pattern_save(name, &saved, &task) && pattern_load(name, &options, &pattern, &task));

    ck_assert(strcmp(picture_of(pattern.world), expected) == 0);
    Area before = counts_of(saved.world).bounds, after = counts_of(pattern.world).bounds;
    ck_assert_mem_eq(&before, &after, sizeof before);
    ck_assert(grid_equal(world_spec(pattern.world).grid, grid) &&
              world_generation(pattern.world) == 1);
    ck_assert_str_eq(notes_find(&pattern.notes, NOTE_COMMENT), "x = 1, y = 1 o!");
    for (const char *line = read_file(name); _i % 4 == 0 && *line; line = strchr(line, '\n') + 1)
        ck_assert_uint_le(strcspn(line, "\n"), 70);
    notes_free(&saved.notes);
}

TEST_EACH(cells_and_awkward_words_survive_every_format, 8)
{
    static const char *const comments[] = {"Name: not the name", "", " x = 1, y = 1",
                                           "#P 1 1 [code] <br> &amp;", "..O"};
    char name[16];
    str_format(name, sizeof name, "a%s%s",
               (const char *[]){".rle", ".mc", ".cells", ".lif"}[_i % 4], _i / 4 ? ".gz" : "");
    Pattern saved = {.world = test_world("Life", (Grid){0}, ENGINE_TILES)};
    draw_picture(saved.world, -70, -3, "X.X/././..X");
    assert_ok(notes_add(&saved.notes, NOTE_NAME, "Été", &task.error) &&
              notes_add(&saved.notes, NOTE_AUTHOR, "A. N. Other", &task.error));
    for (int i = 0; i < LENGTH(comments); i++)
        assert_ok(notes_add(&saved.notes, NOTE_COMMENT, comments[i], &task.error));
    LoadOptions options = usual_options();
    assert_ok(pattern_save(name, &saved, &task) && pattern_load(name, &options, &pattern, &task));
    ck_assert_str_eq(picture_of(pattern.world), "X.X/.../.../..X/");
    ck_assert(notes_equal(&saved.notes, &pattern.notes) && !warnings[0]);
    ck_assert_int_eq(counts_of(pattern.world).bounds.left, _i % 4 == 2 ? 0 : -70);
    notes_free(&saved.notes);
}

TEST_EACH(a_bare_format_refuses_species_and_warns_of_what_it_drops, 2)
{
    const char *name = _i ? "a.lif" : "a.cells";
    assert_ok(parse("x = 2, y = 1, rule = QuadLife:T9,9\nAB!"));
    ck_assert(!pattern_save(name, &pattern, &task) && !file_info(name).exists);
    assert_contains(task.error.message, "cannot tell species apart");
    assert_ok(parse("x = 0, y = 0, rule = QuadLife:T9,9\n!") &&
              pattern_save(name, &pattern, &task));
    assert_contains(warnings, "has no place for the rule or the grid");
    assert_ok(parse(read_file(name)));
    ck_assert_str_eq(picture_of(pattern.world), "");
}

TEST(a_grid_suffix_is_written_in_its_standard_form)
{
    static const char *const suffixes[][2] = {{"k6,4", ":K6,4*"},    {"K6*+3,4", ":K6*+1,4"},
                                              {"K5*+1,4", ":K5*,4"}, {"T6,4+5", ":T6,4+1"},
                                              {"T6-1,4", ":T6-1,4"}, {"C4", ":C4,4"},
                                              {"S9", ":S9"},         {"T0,8", ":T0,8"},
                                              {"P0,0", ""},          {"T30,", ":T30,30"}};
    for (int i = 0; i < LENGTH(suffixes); i++) {
        Grid grid;
        assert_ok(grid_parse_suffix(suffixes[i][0], &grid, &task.error));
        ck_assert_str_eq(grid_suffix(grid).text, suffixes[i][1]);
    }
}

TEST(a_gzip_bomb_is_stopped_at_the_limit)
{
    static char blanks[1 << 20];
    Writer *writer = writer_open("part.gz", &task.error);
    writer_text(writer, "x = 1, y = 1\no!\n@");
    writer_put(writer, memset(blanks, ' ', sizeof blanks), sizeof blanks);
    Bytes part;
    assert_ok(writer_close(writer, true, &task.error) &&
              whole_file_read("part.gz", &part, &task.error));
    FILE *bomb = fopen("bomb.rle", "wb");
    for (int i = 0; i < 1100; i++)
        fwrite(part.data, 1, part.size, bomb);
    fclose(bomb);
    free(part.data);
    LoadOptions options = usual_options();
    ck_assert(!pattern_load("bomb.rle", &options, &pattern, &task));
    assert_contains(task.error.message, "limit of 1 GiB");
}

TEST(a_macrocell_of_more_than_2_to_the_64_cells_is_never_expanded)
{
    char text[4096] = "[M2]\n$.**$.**$\n";
    for (int level = 4; level <= 43; level++)
        str_append(text, sizeof text, "%d %d %d %d %d\n", level, level - 3, level - 3, level - 3,
                   level - 3);
    LoadOptions options = usual_options();
    assert_ok(parse(text) && world_advance(pattern.world, 1000000007, &task) &&
              pattern_save("a.mc", &pattern, &task));
    ck_assert(!pattern_save("a.rle", &pattern, &task) && !file_info("a.rle").exists);
    assert_contains(task.error.message, "macrocell");
    pattern_free(&pattern);
    assert_ok(pattern_load("a.mc", &options, &pattern, &task));
    ck_assert_ldouble_eq(counts_of(pattern.world).population, 0x1p82L);
}

TEST(a_damaged_file_is_read_or_refused_with_its_line)
{
    uint64_t random = 1;
    for (int i = 0; i < 4000; i++) {
        char text[256];
        str_copy(text, sizeof text, gliders[i % LENGTH(gliders)]);
        for (int changes = 0; changes < 3; changes++)
            text[random_next(&random) % strlen(text)] =
                "0159bo$!#\n:=,-Ap*x .O<>"[random_next(&random) % 23];
        ck_assert_msg(parse(text) || str_after_nocase(task.error.message, "in:"), "%s", text);
    }
}
