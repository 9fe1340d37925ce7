#include "core/world/cycle.h"
#include "core/world/probe.h"
#include "tests/support/fixtures.h"

static const char r_pentomino[] = "x = 3, y = 3, rule = Life:T96,60\nb2o$2o$bo!";

static void play(Game *game, int64_t generations)
{
    assert_ok(game_advance(game, generations, PACE_STEADY, &task));
}

typedef struct {
    int64_t generation, oldest, births, deaths;
    uint64_t digest;
} Moment;

static Moment moment_of(const Game *game)
{
    const World *world = world_of(game);
    WorldStats stats = world_stats(world);
    return (Moment){world_generation(world), stats.oldest, (int64_t)stats.births,
                    (int64_t)stats.deaths, world_digest(world)};
}

static void assert_is_at(const Game *game, Moment expected)
{
    Moment now = moment_of(game);
    ck_assert_mem_eq(&now, &expected, sizeof now);
}

TEST(any_generation_comes_back_with_its_statistics)
{
    static Moment moments[3000];
    Game *game = test_game(r_pentomino);
    for (int i = 0; i < LENGTH(moments); i++) {
        moments[i] = moment_of(game);
        play(game, 1);
    }
    uint64_t random = 1;
    for (int i = 0; i < 50; i++) {
        Moment moment = moments[random_next(&random) % LENGTH(moments)];
        assert_ok(game_seek(game, moment.generation, &task));
        assert_is_at(game, moment);
    }
    ck_assert(game_played(game).first == 0 && game_played(game).last == LENGTH(moments));
    assert_ok(game_seek(game, 0, &task));
    ck_assert(!game_undo_label(game));
}

/* A block, and seven cells that become a pulsar. */
static const char pulsar[] = "x = 0, y = 0, rule = Life:T70,70\n2o$2o20$20b5o$20bo3bo!";

TEST_EACH(a_board_that_repeats_skips_ahead_with_exact_statistics, 3)
{
    Game *game = test_game(_i ? pulsar : r_pentomino);
    World *played = keep(world_copy(world_of(game), &task.error));
    for (int64_t goal = 70001 + _i; goal < 300000; goal *= 2) {
        assert_ok(game_go_to(game, goal, &task) &&
                  world_advance(played, goal - world_generation(played), &task));
        WorldStats stats = world_stats(played);
        assert_is_at(game, (Moment){goal, stats.oldest, (int64_t)stats.births,
                                    (int64_t)stats.deaths, world_digest(played)});
        for (int i = 0; i < 70 * 70; i++) {
            Probe cell = probe_cell(played, i % 70 - 35, i / 70 - 35);
            ck_assert(!cell.state || probe_cell(world_of(game), cell.x, cell.y).age == cell.age);
        }
    }
    ck_assert(!_i || game_board(game)->timeline->tracker.outlook.period > 2);
    int64_t eldest_born = moment_of(game).generation - moment_of(game).oldest;
    assert_ok(game_go_to(game, INT64_C(1) << 60, &task) &&
              game_seek(game, INT64_C(1) << 59, &task));
    ck_assert_int_eq(moment_of(game).oldest, (INT64_C(1) << 59) - eldest_born);
}

TEST(going_to_a_round_never_undoes_a_change)
{
    Game *game = test_game(r_pentomino);
    play(game, 20);
    assert_ok(game_set_rule(game, "Seeds", &task));
    Moment changed = moment_of(game);
    ck_assert(!game_go_to(game, 19, &task));
    assert_contains(task.error.message, "only as far as round 20, when it was changed");
    assert_is_at(game, changed);
}

TEST(cells_that_never_die_keep_ageing_through_a_skip_from_round_0)
{
    Game *game = test_game("x = 0, y = 0, rule = Life:T40,40\n2o$2o9$bo$2bo$3o!");
    play(game, 400);
    assert_ok(game_seek(game, 0, &task));
    World *world = world_copy(world_of(game), &task.error);
    ck_assert_int_eq(game_board(game)->timeline->tracker.outlook.period, 160);
    assert_ok(cycle_advance(&world, 1000000, 160, &task));
    ck_assert_int_eq(world_stats(world).oldest, 1000000);
    world_free(world);
}

TEST(painting_in_the_past_branches_and_undo_brings_the_old_future_back)
{
    Game *game = test_game(r_pentomino);
    play(game, 200);
    Moment future = moment_of(game);
    assert_ok(game_seek(game, 50, &task));
    assert_ok(game_paint(game, (Segment){30, 20, 32, 20, .state = 1}, &task));
    ck_assert(game_played(game).first == 50 && game_played(game).last == 50);
    play(game, 150);
    ck_assert(moment_of(game).digest != future.digest);

    assert_ok(game_undo(game, &task) && game_undo(game, &task));
    ck_assert(game_played(game).first == 0 && game_played(game).last == 200);
    assert_ok(game_seek(game, 200, &task));
    assert_is_at(game, future);
}

TEST(going_back_across_a_leap_finds_the_statistics_again)
{
    Game *game = test_game("bo$2bo$3o!");
    play(game, 10);
    Moment counted = moment_of(game);
    assert_ok(game_advance(game, 4000000, PACE_LEAP, &task));
    assert_ok(game_seek(game, 2000000, &task));
    ck_assert_str_eq(picture_of(world_of(game)), ".X./..X/XXX/");
    assert_ok(game_seek(game, 10, &task));
    assert_is_at(game, counted);
}

TEST(a_timeline_thins_itself_to_its_share_and_stays_dense_near_the_present)
{
    World *world = test_world("Life", (Grid){0}, ENGINE_TILES);
    draw_picture(world, 8, 8, "XXX/");
    Timeline *timeline = timeline_new(world, &task.error);
    assert_ok(timeline);
    for (int i = 0; i < 2000; i++) {
        assert_ok(world_advance(world, 1, &task));
        timeline_note(timeline, world, 1, 32 * world_footprint(world));
        ck_assert_int_le(timeline->count, 32);
    }
    ck_assert_int_ge(world_generation(timeline_before(timeline, 1999)), 1980);
    ck_assert_int_ge(world_generation(timeline_before(timeline, 1000)), 750);
    ck_assert_int_eq(world_generation(timeline_before(timeline, 0)), 0);
    timeline_release(timeline);
}

static const struct {
    const char *pattern, *outlook;
    int64_t stop;
} fates[] = {
    {"6bo$2o$bo3b3o!", "Died out at round 130.", 130},
    {"10o!", "Repeats every 15 rounds, from round 2.", 2},
    {"2o$o!", "Nothing moves from round 1.", 1},
    {"x = 9, y = 1, rule = QuadLife\n3C5.A!", "Jade has won, at round 1.", 1},
};

TEST_EACH(the_outlook_is_exact_at_any_stride_and_the_game_can_stop_there, 2 * LENGTH(fates))
{
    Game *game = test_game(fates[_i / 2].pattern);
    game_stop_at_outlook(game, true);
    game_set_running(game, true);
    for (int i = 0; i < 1000 && game_is_running(game); i++)
        play(game, _i % 2 ? 1 : 997);
    int64_t generation = world_generation(world_of(game));
    char text[200];
    outlook_describe(&game_board(game)->timeline->tracker.outlook, world_spec(world_of(game)).rule,
                     generation, text, sizeof text);
    assert_contains(text, fates[_i / 2].outlook);
    ck_assert_int_eq(generation, fates[_i / 2].stop);
}

TEST(the_outlook_is_found_after_a_leap_that_tiles_could_never_replay)
{
    Game *game = test_game("10o!");
    assert_ok(game_go_to(game, 1000000000000, &task));
    play(game, 200);
    ck_assert_int_eq(game_board(game)->timeline->tracker.outlook.period, 15);
    timeline_thin(game_board(game)->timeline, 1, 0);
    keep(timeline_replay(game_board(game)->timeline, 1000000000000, &task));
}

TEST(naming_a_pattern_keeps_its_past_and_restore_keeps_the_name)
{
    Game *game = test_game(r_pentomino);
    play(game, 20);
    Notes notes = {0};
    assert_ok(notes_add(&notes, NOTE_NAME, "R", &task.error) &&
              game_set_notes(game, &notes, &task));
    ck_assert(game_played(game).first == 0 && game_restore(game, &task));
    ck_assert(world_generation(world_of(game)) == 0 && game_is_modified(game));
    ck_assert(notes_equal(&game_board(game)->pattern.notes, &notes));
    notes_free(&notes);
}
