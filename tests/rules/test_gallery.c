/* Each rule of the gallery does what its model is known for. */
#include "core/base/str.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>

static Game *library_game(const char *file)
{
    return test_game(read_file(path_join(LIBRARY_FOLDER "/rules", file).text));
}

static CellCounts play(Game *game, int64_t generations)
{
    assert_ok(game_advance(game, generations, PACE_STEADY, &task));
    return counts_of(world_of(game));
}

static const char *picture_after(const char *rule, const char *cells, int64_t generations)
{
    char text[256];
    str_format(text, sizeof text, "x = 0, y = 0, rule = %s\n%s", rule, cells);
    Game *game = test_game(text);
    play(game, generations);
    return picture_of(world_of(game));
}

static int64_t count(CellCounts counts, int state)
{
    return (int64_t)counts.states[state];
}

TEST(fire_takes_the_four_nearest_trees_and_leaves_empty_ground)
{
    ck_assert_str_eq(picture_after("ForestFire(growth=0,lightning=0):T16,16", "3A$ABA$3A!", 1),
                     "X2X/2.2/X2X/");
}

TEST(trees_grow_and_are_struck_as_often_as_the_parameters_say)
{
    Game *game =
        test_game("x = 0, y = 0, rule = ForestFire(growth=0.25,lightning=0.1,seed=1):T200,200\n!");
    ck_assert_double_eq_tol((double)count(play(game, 1), 1), 10000, 400);
    ck_assert_double_eq_tol((double)count(play(game, 1), 2), 1000, 150);
}

static int64_t mass_of(CellCounts counts)
{
    int64_t mass = 0;
    for (int state = 1; state < MAX_STATES; state++)
        mass += state * count(counts, state);
    return mass;
}

TEST(the_lenia_creature_keeps_its_mass_and_glides)
{
    Game *game = library_game("lenia/orbium.rle");
    CellCounts before = play(game, 0), soon = play(game, 40);
    ck_assert_int_gt(llabs(soon.bounds.left - before.bounds.left) +
                         llabs(soon.bounds.top - before.bounds.top),
                     15);
    ck_assert(area_width(soon.bounds) < 26 && area_height(soon.bounds) < 26);
    ck_assert_double_eq_tol((double)mass_of(play(game, 300)) / (double)mass_of(before), 1, 0.05);
}

TEST(sand_sinks_in_water_and_stone_stays_put)
{
    ck_assert_str_eq(picture_after("Sand(seed=1)", "CBC$C.C$CBC$CAC$CAC$3C!", 60),
                     "3.3/3X3/3X3/323/323/333/");
}

TEST(water_finds_its_level_and_sand_makes_a_heap)
{
    ck_assert_str_eq(picture_after("Sand(seed=1)", "CA3.C$CA3.C$CA3.C$CA3.C$6C!", 200),
                     "3....3/3....3/3....3/3XXXX3/333333/");
    Game *game =
        test_game("x = 15, y = 10, rule = Sand(seed=1)\n7.B$7.B$7.B$7.B$7.B$7.B$7.B$7.B$7.B$15C!");
    CellCounts heap = play(game, 200);
    ck_assert_int_eq(count(heap, 2), 9);
    ck_assert_msg(heap.bounds.top == 6 || heap.bounds.top == 7, "%s", picture_of(world_of(game)));
}

TEST(a_gas_particle_flies_diagonally_and_a_pair_turns_aside)
{
    CellCounts flown = play(test_game("x = 1, y = 1, rule = Gas(scatter=0)\nA!"), 30);
    ck_assert(flown.bounds.left == 30 && flown.bounds.top == 30 && count(flown, 1) == 1);
    ck_assert_str_eq(picture_after("Gas(scatter=0)", "A$.A!", 2), "...X/..../..../X.../");
}

/* Onsager and Yang: (1 - sinh(2 / T)^-4)^(1/8) below the critical temperature, and 0 above it. */
TEST_EACH(the_magnet_is_as_strong_as_the_exact_solution_says, 2)
{
    Game *game = test_game(_i ? "x = 0, y = 0, rule = Ising(temperature=3.5,seed=1):T128,128\n!"
                              : "x = 0, y = 0, rule = Ising(temperature=2,seed=1):T128,128\n!");
    play(game, 200);
    double up = 0;
    for (int i = 0; i < 20; i++)
        up += (double)count(play(game, 10), 1) / (20 * 128 * 128);
    ck_assert_double_eq_tol(1 - 2 * up, _i ? 0 : 0.9113, _i ? 0.03 : 0.01);
}

TEST(a_cyclic_spiral_takes_every_cell_through_the_colours)
{
    Game *game = library_game("cyclic/pinwheels.rle");
    CellCounts counts = play(game, 200);
    for (int state = 1; state < 8; state++)
        ck_assert_double_eq_tol((double)count(counts, state), 320 * 200 / 8.0, 800);
}

TEST_EACH(an_epidemic_spreads_only_if_each_case_causes_more_than_one, 2)
{
    Game *game = test_game(_i ? "x = 3, y = 3, rule = Epidemic(contagion=0.8,seed=1)\n3A$3A$3A!"
                              : "x = 3, y = 3, rule = Epidemic(contagion=0.1,seed=1)\n3A$3A$3A!");
    int64_t ill = count(play(game, 80), 1);
    ck_assert_msg(_i ? ill > 100 : ill == 0, "%d are ill", (int)ill);
}

TEST(paper_takes_rock_and_with_scissors_none_wins)
{
    CellCounts two = play(test_game("x = 8, y = 4, rule = RockPaperScissors(seed=1):T8,4\n"
                                    "4A4B$4A4B$4A4B$4A4B!"),
                          50);
    ck_assert_int_eq(count(two, 2), 32);
    CellCounts three = play(library_game("rockpaperscissors/colonies.rle"), 400);
    for (int state = 1; state <= 3; state++)
        ck_assert_double_eq_tol((double)count(three, state) / (320 * 200), 1 / 3.0, 0.06);
}

TEST(the_ant_builds_its_highway_after_ten_thousand_steps)
{
    Game *game = test_game("x = 1, y = 1, rule = LangtonsAnt\nB!");
    CellCounts early = play(game, 9000), before = play(game, 3000), after = play(game, 10 * 104);
    ck_assert(area_width(early.bounds) < 60 && area_height(early.bounds) < 60);
    ck_assert_int_eq(count(after, 1) - count(before, 1), 10 * 12);
    ck_assert_uint_eq(area_width(after.bounds) - area_width(before.bounds), 10 * 2);
    ck_assert_uint_eq(area_height(after.bounds) - area_height(before.bounds), 10 * 2);
}

TEST(the_gallery_is_one_family_in_the_menu)
{
    const CatalogEntry *entry;
    int members = 0, runs = 0;
    bool was_member = false;
    for (int i = 0; (entry = catalog_entry(test_catalog(ISA_PORTABLE), i)); i++) {
        bool is_member = strcmp(entry->family, "Gallery") == 0;
        members += is_member;
        runs += is_member && !was_member;
        was_member = is_member;
    }
    ck_assert(members == 9 && runs == 1);
}
