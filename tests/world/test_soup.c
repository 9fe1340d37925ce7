#include "tests/support/fixtures.h"

static bool survives(const World *world, Turn turn)
{
    Area area = counts_of(world).bounds;
    Placement placement = {area.left, area.top, .turn = turn};
    return world_digest(keep(region_extract(world, area, placement, &task))) == world_digest(world);
}

TEST_EACH(a_soup_has_the_symmetry_that_was_asked_for_and_no_more, 2 * (SYMMETRY_EIGHTFOLD + 1))
{
    static const char *const expected[] = {"....", "x...", "xyh.", "..h.", "..hq", "xyhq"};
    World *world = test_world("QuadLife", (Grid){0}, ENGINE_TILES);
    assert_ok(soup_fill(
        world, (Soup){150 + _i % 2, 90 + _i % 2, 0.5, 7, .symmetry = (Symmetry)(_i / 2)}, &task));
    char found[] = {survives(world, TURN_FLIP_X) ? 'x' : '.',
                    survives(world, TURN_FLIP_Y) ? 'y' : '.',
                    survives(world, TURN_FLIP_X | TURN_FLIP_Y) ? 'h' : '.',
                    survives(world, TURN_RIGHT) ? 'q' : '.', '\0'};
    ck_assert_str_eq(found, expected[_i / 2]);
}

TEST_EACH(states_are_dealt_by_their_weights, 2)
{
    World *world = test_world("QuadLife", (Grid){0}, ENGINE_TILES);
    Soup soup = {
        400, 400, 0.5, 1, _i ? SYMMETRY_MIRROR : SYMMETRY_NONE, .weights = {[1] = 30, [4] = 10}};
    assert_ok(soup_fill(world, soup, &task));
    CellCounts counts = counts_of(world);
    ck_assert(counts.states[2] == 0 && counts.states[3] == 0);
    ck_assert_ldouble_eq_tol(counts.states[1], 60000, 1200);
    ck_assert_ldouble_eq_tol(counts.states[4], 20000, 1200);
}
