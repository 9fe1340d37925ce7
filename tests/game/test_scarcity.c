/* Each allocation of an action fails in its turn: once in the even cases, for good in the odd. */
#include "tests/support/fixtures.h"
#include "tests/support/scarcity.h"

/* An acorn that lies across the corner of four tiles. */
static const char acorn[] = "#N Acorn\n#CXRLE Pos=-3,-1\nx = 7, y = 3\nbo$3bo$2o2b3o!";
static const char *const names[] = {"a.rle", "a.rle.gz", "a.mc", "a.cells", "a.lif"};

static uint64_t digest_of(const Game *game)
{
    return world_digest(world_of(game));
}

TEST_EACH(a_load_that_runs_out_of_memory_leaves_the_board, 2 * LENGTH(names))
{
    Game *game = test_game(acorn);
    assert_ok(game_save(game, names[_i / 2], &task));
    long turn = 0;
    for (bool was_short = true; was_short; turn++) {
        assert_ok(game_load_text(game, "x = 2, y = 1, rule = QuadLife\nAB!", NO_OVERRIDES, &task));
        scarcity_begin(turn, _i % 2);
        bool is_loaded = game_load(game, names[_i / 2], NO_OVERRIDES, &task);
        was_short = scarcity_end();
        ck_assert_str_eq(picture_of(world_of(game)),
                         is_loaded ? ".X...../...X.../XX..XXX/" : "X2/");
        if (!is_loaded)
            assert_contains(task.error.message, "memory");
    }
    ck_assert_int_gt(turn, 5);
}

TEST_EACH(a_save_that_runs_out_of_memory_leaves_the_board_and_the_old_file, 2 * LENGTH(names))
{
    Game *game = test_game(acorn), *reader = test_game("o!");
    uint64_t digest = digest_of(game);
    long turn = 0;
    for (bool was_short = true; was_short; turn++) {
        write_file(names[_i / 2], "2o!");
        int files = count_files(".");
        scarcity_begin(turn, _i % 2);
        bool is_saved = game_save(game, names[_i / 2], &task);
        was_short = scarcity_end();
        ck_assert(digest_of(game) == digest && count_files(".") == files);
        assert_ok(game_load(reader, names[_i / 2], NO_OVERRIDES, &task));
        Count population = counts_of(world_of(reader)).population;
        ck_assert(population == 7 || (!is_saved && population == 2));
    }
    ck_assert_int_gt(turn, 2);
}

TEST_EACH(a_step_that_runs_out_of_memory_stops_at_a_whole_generation, 4)
{
    enum { GOAL = 400 };
    Pace pace = _i / 2 ? PACE_LEAP : PACE_STEADY;
    Game *game = test_game(acorn);
    assert_ok(game_advance(game, GOAL, pace, &task));
    uint64_t digest = digest_of(game);
    WorldStats stats = world_stats(world_of(game));
    long turn = 0;
    for (bool was_short = true; was_short; turn++) {
        assert_ok(game_load_text(game, acorn, NO_OVERRIDES, &task));
        scarcity_begin(turn, _i % 2);
        game_advance(game, GOAL, pace, &task);
        was_short = scarcity_end();
        assert_ok(game_advance(game, GOAL - world_generation(world_of(game)), pace, &task));
        WorldStats now = world_stats(world_of(game));
        ck_assert_msg(digest_of(game) == digest, "allocation %ld", turn);
        ck_assert(pace == PACE_LEAP || (now.deaths == stats.deaths && now.oldest == stats.oldest));
    }
    ck_assert_int_gt(turn, 5);
}
