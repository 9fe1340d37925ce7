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
    ck_assert(!game_new_board(game, "Life", impossible[_i].grid, NULL, &task));
    assert_ok(game_advance(game, 1, PACE_STEADY, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "X/X/X/");
}

TEST(a_world_has_its_grid_in_the_settled_form)
{
    World *world = test_world("Life", (Grid){8, 6, true, TWIST_X, .shift_x = 5}, ENGINE_AUTO);
    ck_assert_str_eq(grid_suffix(world_spec(world).grid).text, ":K8*+1,6");
}

static Grid grid_of(const char *suffix)
{
    Grid grid;
    assert_ok(grid_parse_suffix(suffix, &grid, &task.error));
    return grid;
}

/* What lies above the top row of a 4 x 3 grid, as columns of its bottom row. */
static const struct {
    const char *suffix, *columns;
} joins[] = {{"T4,3", "0123"}, {"T4+1,3", "3012"}, {"K4*,3", "3210"}, {"K4*+1,3", "2103"}};

TEST_EACH(the_top_edge_is_joined_to_the_bottom_as_in_golly, LENGTH(joins))
{
    Grid grid = grid_of(joins[_i].suffix);
    char columns[5] = "";
    for (int i = 0; i < 4; i++) {
        int64_t x = i, y = -1;
        ck_assert(grid_cross_edge(grid, &x, &y) && y == 2);
        columns[i] = (char)('0' + x);
    }
    ck_assert_str_eq(columns, joins[_i].columns);
}

static const char *const distinct[] = {"P8,6",  "T8,6",    "T8+1,6", "T8,6+1",  "K8*,6",
                                       "K8,6*", "K8*+1,6", "C8,6",   "K8,6*+1", "T8,0"};

TEST(grids_are_equal_only_if_their_edges_join_alike)
{
    for (int i = 0; i < LENGTH(distinct); i++)
        for (int k = 0; k < LENGTH(distinct); k++)
            ck_assert_int_eq(grid_equal(grid_of(distinct[i]), grid_of(distinct[k])), i == k);
    ck_assert(grid_equal(grid_of("K7*+1,6"), grid_of("K7*,6")));
    ck_assert(grid_equal(grid_of("T8+9,6"), grid_of("T8+1,6")));
}

TEST(a_tube_wraps_only_along_its_bounded_side)
{
    int64_t x = 4, y = 1000;
    grid_wrap(grid_of("T8,0"), &x, &y);
    ck_assert(x == -4 && y == 1000);
}
