#include "tests/support/fixtures.h"

static const struct {
    Segment segment;
    const char *picture;
} figures[] = {
    {{4, 2, 0, 0, 1, .figure = FIGURE_RECTANGLE}, "XXXXX/X...X/XXXXX/"},
    {{0, 0, 2, 1, 1, .figure = FIGURE_RECTANGLE, .is_filled = true}, "XXX/XXX/"},
    {{0, 0, 5, 4, 1, .figure = FIGURE_RECTANGLE, .size = 2}, "XXXXXX/XXXXXX/XX..XX/XXXXXX/XXXXXX/"},
    {{0, 0, 6, 6, 1, .figure = FIGURE_ELLIPSE},
     "..XXX../.X...X./X.....X/X.....X/X.....X/.X...X./..XXX../"},
    {{0, 0, 8, 2, 1, .figure = FIGURE_ELLIPSE, .is_filled = true},
     ".XXXXXXX./XXXXXXXXX/.XXXXXXX./"},
    {{0, 0, 0, 2, 1, .figure = FIGURE_ELLIPSE}, "X/X/X/"},
    {{0, 0, 2, 0, 1, .size = 5}, ".XXXXX./XXXXXXX/XXXXXXX/XXXXXXX/.XXXXX./"},
};

TEST_EACH(a_figure_has_these_cells_and_is_one_step_of_undo, LENGTH(figures))
{
    Game *game = test_game("x = 0, y = 0\n!");
    assert_ok(game_paint(game, figures[_i].segment, &task));
    ck_assert_str_eq(picture_of(world_of(game)), figures[_i].picture);
    game_undo(game, &task);
    ck_assert_str_eq(picture_of(world_of(game)), "");
}

TEST(a_figure_past_the_limit_is_refused)
{
    Game *game = test_game("o!");
    ck_assert(!game_paint(game, (Segment){0, 0, 20000, 5, 1, .figure = FIGURE_ELLIPSE}, &task));
    assert_contains(task.error.message, "16,384");
}

static bool flood(Game *game, int64_t x, int64_t y, uint8_t state, Area selection)
{
    return game_flood(game, (Segment){x, y, .state = state}, selection, &task);
}

TEST(the_outline_of_any_ellipse_holds_a_flood)
{
    Game *game = test_game("x = 0, y = 0\n!");
    for (int i = 0; i < 100; i++) {
        Segment ellipse = {0, 0, 2 + i % 10 * 7, 2 + i / 10 * 3, 1, .figure = FIGURE_ELLIPSE};
        assert_ok(game_clear(game, &task) && game_paint(game, ellipse, &task) &&
                  flood(game, ellipse.to_x / 2, ellipse.to_y / 2, 1, AREA_EMPTY));
        uint64_t flooded = world_digest(world_of(game));
        ellipse.is_filled = true;
        assert_ok(game_clear(game, &task) && game_paint(game, ellipse, &task));
        ck_assert(world_digest(world_of(game)) == flooded);
    }
}

TEST(a_flood_takes_the_cells_of_one_state_that_touch_by_a_side)
{
    Game *game = test_game("#CXRLE Pos=0,0\nx = 4, y = 3, rule = QuadLife\nA.2A$3AB$3.A!");
    assert_ok(flood(game, 0, 0, 3, AREA_EMPTY));
    ck_assert_str_eq(picture_of(world_of(game)), "3.33/3332/...X/");
    ck_assert_str_eq(game_undo_label(game), "Fill");
}

TEST(among_hexagons_a_flood_also_goes_along_one_diagonal)
{
    Game *game = test_game("#CXRLE Pos=0,0\nx = 3, y = 3, rule = B2/S34H\nobo$bo$obo!");
    assert_ok(flood(game, 1, 1, 0, AREA_EMPTY));
    ck_assert_str_eq(picture_of(world_of(game)), "..X/.../X../");
}

TEST(a_flood_stops_at_the_selection_or_the_grid_and_is_refused_on_the_open_plane)
{
    Game *game = test_game("#CXRLE Pos=0,0\nx = 1, y = 1\no!");
    ck_assert(!flood(game, 1, 0, 1, AREA_EMPTY));
    assert_contains(task.error.message, "nothing encloses");
    ck_assert_str_eq(picture_of(world_of(game)), "X/");
    assert_ok(flood(game, 1, 0, 1, (Area){0, 0, 2, 1}));
    ck_assert_str_eq(picture_of(world_of(game)), "XXX/XXX/");
    assert_ok(game_set_grid(game, (Grid){100, 70, .wraps = true}, &task) &&
              flood(game, 9, 9, 1, AREA_EMPTY));
    ck_assert(counts_of(world_of(game)).population == 7000);
}
