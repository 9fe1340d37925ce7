#include "tests/support/fixtures.h"

/* An L of three species, and a lone cell to its right. */
static const char board[] = "#CXRLE Pos=0,0\nx = 5, y = 2, rule = QuadLife:P20,20\nAAB.D$C!";
static const char untouched[] = "XX2.4/3..../";
static const Area ell = {0, 0, 2, 1};

static void assert_undoable(Game *game, const char *picture, const char *action)
{
    ck_assert_str_eq(picture_of(world_of(game)), picture);
    ck_assert_str_eq(game_undo_label(game), action);
    game_undo(game, &task);
    ck_assert_str_eq(picture_of(world_of(game)), untouched);
}

TEST(each_action_on_a_selection_touches_only_it_and_can_be_undone)
{
    Game *game = test_game(board);
    assert_ok(game_erase(game, ell, "Cut", &task));
    assert_undoable(game, "4/", "Cut");
    assert_ok(game_crop(game, ell, &task));
    assert_undoable(game, "XX2/3../", "Crop");
    assert_ok(game_move(game, ell, (Placement){.x = 1}, &task));
    assert_undoable(game, "XX24/3.../", "Move");
    assert_ok(game_move(game, ell, (Placement){.turn = TURN_FLIP_X}, &task));
    assert_undoable(game, "2XX.4/..3../", "Flip");
    assert_ok(game_move(game, ell, (Placement){.turn = TURN_RIGHT}, &task));
    assert_undoable(game, "3X..4/.X.../.2.../", "Rotation");
    assert_ok(game_fill(game, ell, (Soup){.density = 1}, &task));
    ck_assert(counts_of(world_of(game)).population == 7);
}

TEST(a_selection_passes_over_other_cells_without_taking_or_harming_them)
{
    Game *game = test_game(board);
    for (int x = 1; x <= 6; x++)
        assert_ok(game_move(game, area_move(ell, x - 1, 0), (Placement){.x = x}, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "4.XX2/..3../");
}

TEST(a_selection_takes_along_what_is_painted_in_it_between_two_moves)
{
    Game *game = test_game(board);
    assert_ok(game_move(game, ell, (Placement){.y = 1}, &task));
    assert_ok(game_paint(game, (Segment){2, 2, 2, 2, .state = 4}, &task));
    assert_ok(game_move(game, area_move(ell, 0, 1), (Placement){0}, &task));
    ck_assert_str_eq(picture_of(world_of(game)), "XX2.4/3.4../");
}

TEST_EACH(two_turns_of_a_selection_are_one_after_the_other, 8 * 8)
{
    Game *game = test_game("#CXRLE Pos=0,0\nx = 3, y = 2, rule = QuadLife\nAAB$C!");
    World *expected = keep(world_copy(world_of(game), &task.error));
    Area area = ell;
    for (int i = 0; i < 2; i++) {
        Placement placement = {.x = i, .turn = (Turn)(i ? _i / 8 : _i % 8)};
        assert_ok(game_move(game, area, placement, &task));
        World *turned = region_extract(expected, area, placement, &task);
        expected = keep(turned);
        area = region_placed(area, placement);
    }
    ck_assert(world_digest(world_of(game)) == world_digest(expected));
}

TEST(cells_are_not_moved_off_the_grid)
{
    Game *game = test_game(board);
    ck_assert(!game_move(game, ell, (Placement){.x = 8}, &task));
    assert_contains(task.error.message, "does not fit");
    ck_assert_str_eq(picture_of(world_of(game)), untouched);
}

TEST(a_paste_can_be_turned_and_takes_the_species_of_the_brush)
{
    Game *game = test_game(board);
    assert_ok(game_clip_from_pattern(game, NULL, "3o$o!", 2, &task));
    assert_ok(game_turn_clip(game, TURN_LEFT, &task));
    assert_ok(game_paste(game, 3, 1, PASTE_OR, &task));
    assert_undoable(game, "XX2.4/3..2./...2./...22/", "Paste");
}

TEST(a_two_state_board_takes_the_cells_of_a_paste_that_count_as_neighbours)
{
    Game *game = test_game("x = 0, y = 0, rule = Life\n!");
    assert_ok(
        game_clip_from_pattern(game, NULL, "x = 5, y = 1, rule = LifeHistory\nABCDE!", 1, &task));
    ck_assert_str_eq(picture_of(game_clip(game)->world), "X.X.X/");
    assert_ok(game_clip_from_pattern(game, NULL, "x = 4, y = 1, rule = QuadLife\nABCD!", 1, &task));
    ck_assert_str_eq(picture_of(game_clip(game)->world), "XXXX/");
}

TEST(clear_drops_the_words_about_the_old_cells_and_undo_brings_them_back)
{
    Game *game = test_game("#C A row.\n3o!");
    assert_ok(game_clear(game, &task));
    ck_assert_uint_eq(game_board(game)->pattern.notes.size, 0);
    game_undo(game, &task);
    ck_assert_uint_gt(game_board(game)->pattern.notes.size, 0);
}

TEST_EACH(four_turns_bring_a_large_soup_back, 2)
{
    World *soup = test_world("QuadLife", (Grid){0}, _i ? ENGINE_HASHLIFE : ENGINE_TILES);
    assert_ok(soup_fill(soup, (Soup){201, 77, 0.4, .seed = 5}, &task));
    Area start = counts_of(soup).bounds, area = start;
    World *world = soup;
    for (int turn = 0; turn < 4; turn++) {
        Placement placement = {start.left, start.top, .turn = TURN_RIGHT};
        world = keep(region_extract(world, area, placement, &task));
        area = region_placed(area, placement);
        ck_assert((world_digest(world) == world_digest(soup)) == (turn == 3));
    }
}

TEST_EACH(each_mode_of_pasting_treats_the_cells_under_it_in_its_own_way, PASTE_MODE_COUNT)
{
    static const char *const pictures[] = {[PASTE_OR] = "4X2.4/3.4../",
                                           [PASTE_COPY] = "4...4/..4../",
                                           [PASTE_XOR] = ".X2.4/3.4../",
                                           [PASTE_AND] = "X...4/"};
    Game *game = test_game(board);
    assert_ok(game_clip_from_pattern(game, NULL, "o$2bo!", 4, &task));
    assert_ok(game_paste(game, 0, 0, (PasteMode)_i, &task));
    assert_undoable(game, pictures[_i], "Paste");
}

TEST_EACH(the_cells_of_an_area_are_counted_and_enclosed, 2)
{
    World *world = test_world("Life", (Grid){0}, both_engines[_i]);
    draw_picture(world, 61, -2, "X....X/.X..X./....../..XX../X....X/");
    RegionCount count;
    assert_ok(region_count(world, (Area){62, -50, 65, 50}, &count, &task));
    ck_assert(count.population == 4 && area_equal(count.bounds, (Area){62, -1, 65, 1}));
}
