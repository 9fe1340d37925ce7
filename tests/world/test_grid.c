#include "tests/support/fixtures.h"

static const struct {
    Grid grid;
    const char *reason;
} impossible[] = {
    {{63, 100, true, .twist = TWIST_SPHERE}, "as high as it is wide"},
    {{0, 10, true, .twist = TWIST_X}, "endless side"},
    {{10, 0, true, .shift_x = 2}, "endless side"},
    {{10, 10, false, .twist = TWIST_BOTH}, "dead edges"},
    {{10, 10, false, .shift_x = 2}, "can be shifted"},
    {{10, 10, true, .shift_x = 1, .shift_y = 1}, "only one pair"},
    {{10, 10, true, TWIST_X, .shift_y = 1}, "can be shifted"},
    {{-1, 10, .wraps = true}, "a side of a grid"},
    {{10, MAX_SIDE + 1, .wraps = true}, "a side of a grid"},
};

TEST_EACH(a_grid_that_cannot_be_is_refused_and_the_board_stays, LENGTH(impossible))
{
    Game *game = test_game("x = 3, y = 1, rule = B3/S23:S100\n3o!");
    ck_assert(!game_set_grid(game, impossible[_i].grid, &task));
    assert_contains(task.error.message, impossible[_i].reason);
    ck_assert(!game_new_board(game, NULL, impossible[_i].grid, NULL, &task));
    assert_ok(game_advance(game, 1, PACE_STEADY, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "X/X/X/");
}

TEST(a_world_has_its_grid_in_the_settled_form)
{
    World *world = test_world("Life", (Grid){8, 6, true, TWIST_X, .shift_x = 5}, ENGINE_AUTO);
    ck_assert_str_eq(grid_suffix(world_spec(world).grid).text, ":K8*+1,6");
}

/* What lies above the top row of a 4 x 3 grid, as columns of its bottom row. */
static const struct {
    const char *suffix, *columns;
} joins[] = {{"T4,3", "0123"}, {"T4+1,3", "3012"}, {"K4*,3", "3210"}, {"K4*+1,3", "2103"}};

TEST_EACH(the_top_edge_is_joined_to_the_bottom_as_in_golly, LENGTH(joins))
{
    Grid grid;
    assert_ok(grid_parse_suffix(joins[_i].suffix, &grid, &task.error));
    char columns[5] = "";
    for (int i = 0; i < 4; i++) {
        int64_t x = i, y = -1;
        ck_assert(grid_cross_edge(grid, &x, &y) && y == 2);
        columns[i] = (char)('0' + x);
    }
    ck_assert_str_eq(columns, joins[_i].columns);
}
