#include "tests/support/fixtures.h"

static void set_step(Game *game, float step, bool continues)
{
    assert_ok(game_tune(game, (const float[MAX_PARAMS]){0, step}, 1, continues, &task));
}

static int64_t column_of(const Game *game)
{
    return counts_of(world_of(game)).bounds.left;
}

TEST(the_past_is_never_replayed_with_other_values)
{
    Game *game = test_game("#CXRLE Pos=0,0\nx = 1, y = 1, rule = Knobs(seed=1):T200,8\no!");
    game_set_running(game, true);
    assert_ok(game_advance(game, 4, PACE_STEADY, &task));
    set_step(game, 2, false);
    assert_ok(game_advance(game, 4, PACE_STEADY, &task));
    set_step(game, 5, true);
    assert_ok(game_advance(game, 4, PACE_STEADY, &task));
    ck_assert_int_eq(column_of(game), 4 + 8 + 20);

    assert_ok(game_seek(game, 0, &task));
    ck_assert_int_eq(world_generation(world_of(game)), 8);
    ck_assert_int_eq(column_of(game), 4 + 8);

    game_undo(game, &task);
    ck_assert_str_eq(game_undo_label(game), "Run");
    ck_assert_int_eq(game_played(game).first, 0);
    assert_ok(game_seek(game, 2, &task));
    ck_assert_int_eq(column_of(game), 2);
}

TEST(a_change_that_follows_another_edit_has_its_own_step_of_undo)
{
    Game *game = test_game("x = 1, y = 1, rule = Knobs(seed=1):T20,8\no!");
    set_step(game, 2, false);
    assert_ok(game_paint(game, (Segment){3, 1, 3, 1, .state = 1, .continues = true}, &task));
    ck_assert_str_eq(game_undo_label(game), "Drawing");
    set_step(game, 3, true);
    game_undo(game, &task);
    ck_assert_str_eq(world_spec(world_of(game)).rule->notation, "Knobs(step=2,seed=1)");
    ck_assert(counts_of(world_of(game)).population == 2);
}
