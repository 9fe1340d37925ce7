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
    assert_ok(
        soup_fill(world, (Soup){150 + _i % 2, 90 + _i % 2, 0.5, 7, (Symmetry)(_i / 2)}, &task));
    char found[] = {survives(world, TURN_FLIP_X) ? 'x' : '.',
                    survives(world, TURN_FLIP_Y) ? 'y' : '.',
                    survives(world, TURN_FLIP_X | TURN_FLIP_Y) ? 'h' : '.',
                    survives(world, TURN_RIGHT) ? 'q' : '.', '\0'};
    ck_assert_str_eq(found, expected[_i / 2]);
}
