#include "core/session/autosave.h"
#include "tests/support/fixtures.h"

static Autosave autosave;

static void settle(Game *game)
{
    autosave_hurry(&autosave);
    for (autosave_tend(&autosave, game, &task); autosave.writer; thread_yield())
        autosave_tend(&autosave, game, &task);
}

static Game *game_with_drawing(const char *text)
{
    Game *game = test_game(text);
    assert_ok(game_paint(game, (Segment){0, 0, 2, 0, .state = 1}, &task));
    settle(game);
    return game;
}

TEST_EACH(work_is_kept_until_it_is_saved_and_is_not_on_offer_while_its_window_lives, 2)
{
    Game *game = game_with_drawing("x = 0, y = 0\n!");
    if (_i) {
        assert_ok(game_advance(game, 4, PACE_LEAP, &task) &&
                  game_paint(game, (Segment){.state = 0}, &task));
        settle(game);
    }
    assert_contains(read_file(autosave_folder_pattern(&autosave.folder).text), _i ? "[M2]" : "3o!");
    AbandonedAutosaves left;
    autosave_folder_find_abandoned(&left);
    ck_assert_uint_eq(left.count, 0);
    assert_ok(game_save(game, "a.rle", &task));
    settle(game);
    ck_assert_int_eq(count_files(".local/state/life/autosave"), 0);
}

TEST(an_autosave_that_fails_says_so_once_and_is_tried_again)
{
    write_file(".local", "in the way");
    Game *game = game_with_drawing("o!");
    assert_ok(game_clear(game, &task));
    settle(game);
    assert_contains(warnings, "not being autosaved");
    ck_assert(!strchr(warnings, '\n')[1]);
    file_remove(".local");
    settle(game);
    assert_contains(read_file(autosave_folder_pattern(&autosave.folder).text), "x = 0");
    autosave_end(&autosave);
}

TEST(a_window_that_is_told_to_end_leaves_the_round_that_it_showed)
{
    Game *game = game_with_drawing("x = 0, y = 0\n!");
    assert_ok(game_advance(game, 7, PACE_STEADY, &task));
    Path file = autosave_folder_pattern(&autosave.folder);
    autosave_leave(&autosave, game, &task);
    assert_contains(read_file(file.text), "Gen=7");
}
