#include "tests/support/fixtures.h"

#include <stdlib.h>

TEST(a_stroke_goes_from_neighbour_to_neighbour_on_either_lattice)
{
    int wrong = 0;
    for (int i = 0; i < 2 * 19 * 19; i++) {
        Segment segment = {3, -2, 3 + i % 19 - 9, -2 + i / 19 % 19 - 9, .state = 1};
        Traits traits = {.reach = 1,
                         .is_plain = true,
                         .lattice = i / (19 * 19) ? LATTICE_HEXAGONAL : LATTICE_SQUARE};
        int64_t x = segment.from_x, y = segment.from_y, next_x, next_y;
        for (int64_t step = 1; step <= segment_steps(segment, traits.lattice); step++) {
            segment_cell(segment, traits.lattice, step, &next_x, &next_y);
            wrong += !traits_sees(&traits, (int)(next_x - x), (int)(next_y - y));
            x = next_x;
            y = next_y;
        }
        wrong += x != segment.to_x || y != segment.to_y;
    }
    ck_assert_int_eq(wrong, 0);
}

static void turn_all(Game *game, Turn turn)
{
    Area area;
    assert_ok(game_turn_hexagons(game, counts_of(world_of(game)).bounds, turn, &area, &task));
    ck_assert(area_equal(area, counts_of(world_of(game)).bounds));
}

TEST_EACH(hexagons_that_are_turned_or_flipped_go_on_as_they_would_have, 4)
{
    static const char pattern[] = "x = 4, y = 3, rule = B2/S34H\n3o$ob2o$o2bo!";
    Turn turn = (Turn[]){TURN_RIGHT, TURN_LEFT, TURN_FLIP_X, TURN_FLIP_Y}[_i];
    Game *before = test_game(pattern), *after = test_game(pattern);
    turn_all(before, turn);
    ck_assert_str_ne(picture_of(world_of(before)), "XXX./X.XX/X..X/");
    assert_ok(game_advance(before, 3, PACE_STEADY, &task) &&
              game_advance(after, 3, PACE_STEADY, &task));
    turn_all(after, turn);
    ck_assert(counts_of(world_of(after)).population > 3);
    const char *expected = keep(strdup(picture_of(world_of(after))));
    ck_assert_str_eq(picture_of(world_of(before)), expected);
}

TEST(a_row_of_hexagons_turns_a_sixth_of_a_circle_clockwise)
{
    Game *game = test_game("x = 3, y = 1, rule = B2/S34H\n3o!");
    turn_all(game, TURN_RIGHT);
    ck_assert_str_eq(picture_of(world_of(game)), "X../.X./..X/");
}
