#include "tests/support/fixtures.h"

/* A glider, and a blinker to its right. */
static const char board[] = "#CXRLE Pos=0,0 Gen=7\nx = 11, y = 3\nbo$2bo5b3o$3o!";
static const Area glider = {0, 0, 2, 2};

TEST(a_selection_advances_alone_and_grows_to_keep_its_cells)
{
    Game *game = test_game(board);
    Area area = glider;
    assert_ok(game_advance_part(game, &area, true, 5, &task));
    ck_assert_str_eq(picture_of(world_of(game)), ".......XXX/X.X......./.XX......./.X......../");
    ck_assert(area_equal(area, (Area){0, 0, 3, 4}));
    ck_assert_int_eq(world_generation(world_of(game)), 7);
    game_undo(game, &task);
    ck_assert_str_eq(picture_of(world_of(game)), ".X........./..X.....XXX/XXX......../");
}

TEST(the_outside_advances_and_the_selection_waits)
{
    Game *game = test_game(board);
    Area area = glider;
    assert_ok(game_advance_part(game, &area, false, 1, &task));
    ck_assert_str_eq(picture_of(world_of(game)), ".X.......X/..X......X/XXX......X/");
    ck_assert(area_equal(area, glider) && world_generation(world_of(game)) == 7);
}

TEST(the_trace_of_a_selection_spares_the_cells_that_have_waited)
{
    Game *game = test_game("#CXRLE Pos=0,0\nx = 11, y = 11, rule = LifeHistory\n"
                           ".A$2.A$3A7$9.2A$9.2A!");
    Area area = glider;
    assert_ok(game_advance_part(game, &area, true, 64, &task));
    ck_assert(counts_of(world_of(game)).alive == 5 + 4);
}

TEST(a_rule_that_fills_the_void_advances_only_the_selection)
{
    Game *game = test_game("x = 0, y = 0, rule = ForestFire(growth=1,seed=1):T20,20\n!");
    Area area = {0, 0, 1, 1};
    assert_ok(game_advance_part(game, &area, true, 1, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "XX/XX/");
}

TEST(a_block_rule_advances_a_part_only_by_whole_periods)
{
    Game *game = test_game("x = 1, y = 1, rule = M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15\no!");
    Area area = glider;
    ck_assert(!game_advance_part(game, &area, true, 1, &task));
    assert_contains(task.error.message, "every 2 rounds");
    assert_ok(game_advance_part(game, &area, true, 2, &task));
}

TEST(a_clip_under_a_block_rule_steps_by_whole_periods)
{
    Game *game = test_game("x = 1, y = 1, rule = Billiard Ball Machine\no!");
    assert_ok(game_clip_from_pattern(game, NULL, "o!", 1, &task) &&
              game_advance_clip(game, 1, &task));
    ck_assert_int_eq(game_clip_phase(game), 2);
    assert_ok(game_advance_clip(game, -1, &task));
    ck_assert_int_eq(game_clip_phase(game), 0);
}

TEST(a_part_that_is_taken_out_lies_on_the_blocks_as_it_did)
{
    Game *game = test_game("#CXRLE Pos=7,4 Gen=5\nx = 1, y = 1, rule = Billiard Ball Machine\no!");
    World *part = keep(game_extract(game, (Area){7, 4, 7, 4}, &task));
    ck_assert(area_equal(counts_of(part).bounds, (Area){1, 0, 1, 0}));
    ck_assert_int_eq(world_generation(part), 1);
}

TEST(the_round_can_be_set_without_a_change_to_any_cell)
{
    Game *game = test_game(board);
    assert_ok(game_advance(game, 4, PACE_STEADY, &task));
    uint64_t cells = world_digest(world_of(game));
    WorldStats stats = world_stats(world_of(game));
    assert_ok(game_set_generation(game, 0, &task));
    ck_assert(world_digest(world_of(game)) == cells && world_generation(world_of(game)) == 0);
    ck_assert(world_stats(world_of(game)).births == stats.births && stats.births > 0);
    game_undo(game, &task);
    ck_assert_int_eq(world_generation(world_of(game)), 11);
}

TEST(a_flashing_background_keeps_the_parity_of_the_round)
{
    Game *game = test_game("x = 1, y = 1, rule = B03/S23\no!");
    ck_assert(!game_set_generation(game, 5, &task));
    assert_contains(task.error.message, "must stay even");
    assert_ok(game_set_generation(game, 6, &task));
}

TEST(restore_brings_the_first_cells_back_under_the_new_rule)
{
    Game *game = test_game("x = 3, y = 1, rule = QuadLife\nABC!");
    assert_ok(game_advance(game, 1, PACE_STEADY, &task) && game_set_rule(game, "Seeds", &task));
    assert_ok(game_can_restore(game) && game_restore(game, &task));
    ck_assert_str_eq(world_spec(world_of(game)).rule->name, "Seeds");
    ck_assert_str_eq(picture_of(world_of(game)), "XXX/");

    assert_ok(game_advance(game, 3, PACE_STEADY, &task) && game_set_rule(game, "QuadLife", &task));
    assert_ok(game_restore(game, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "X23/");
    game_undo(game, &task);
    game_undo(game, &task);
    ck_assert_str_eq(world_spec(world_of(game)).rule->name, "Seeds");
}

TEST(restore_keeps_new_values_and_the_grid_that_a_new_rule_needs)
{
    Game *game = test_game("3o!");
    Grid torus = {20, 20, .wraps = true};
    assert_ok(game_advance(game, 1, PACE_STEADY, &task) &&
              game_set_rule_with_grid(game, "ForestFire(seed=1)", torus, &task) &&
              game_tune(game, (const float[MAX_PARAMS]){0.5F, 0}, 1, false, &task) &&
              game_restore(game, &task));
    WorldSpec spec = world_spec(world_of(game));
    ck_assert(grid_is_finite(spec.grid) && spec.rule->values[0] == 0.5F);
    ck_assert_str_eq(picture_of(world_of(game)), "XXX/");
    ck_assert(game_has_unsaved_drawing(game));
}

TEST(a_clip_moves_as_it_is_played_and_goes_back_past_its_start)
{
    Game *game = test_game("o!");
    const Clip *clip = game_clip(game);
    assert_ok(game_clip_from_pattern(game, NULL, "bo$2bo$3o!", 1, &task));
    Area start = clip->area;
    assert_ok(game_advance_clip(game, 8, &task));
    ck_assert(area_equal(clip->area, area_move(start, 2, 2)));
    assert_ok(game_advance_clip(game, -15, &task));
    ck_assert_str_eq(picture_of(clip->world), "X.X/.XX/.X./");
    ck_assert(area_equal(clip->area, area_move(start, -2, -1)));
    assert_ok(game_turn_clip(game, TURN_FLIP_X, &task));
    ck_assert_str_eq(picture_of(clip->world), "X.X/XX./.X./");
    ck_assert_int_eq(game_clip_phase(game), -7);
}

TEST(a_clip_that_has_no_past_or_no_future_stays_as_it_is)
{
    Game *game = test_game("o!");
    assert_ok(game_clip_from_pattern(game, NULL, "2o!", 1, &task));
    ck_assert(!game_advance_clip(game, -1, &task));
    assert_contains(task.error.message, "only an oscillator or a spaceship");
    ck_assert(!game_advance_clip(game, 1, &task));
    assert_contains(task.error.message, "died out");
    ck_assert_str_eq(picture_of(game_clip(game)->world), "XX/");
}
