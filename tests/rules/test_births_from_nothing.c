/* B0: true states on a bounded grid, and differences from the background on the plane. */
#include "core/analysis/identify.h"
#include "core/base/str.h"
#include "tests/rules/field.h"

static const char *const rules[] = {"B013/S2", "B0123478/S01234678", "R2,C2,S3-8,17-21,B0,4-7",
                                    "R2,C2,S3-8,24,B0,4-7", "Critters"};

static uint64_t digest_of(const Game *game)
{
    uint64_t digest = world_digest(world_of(game));
    ck_assert(digest);
    return digest;
}

static Game *small_pattern(const char *rule)
{
    char text[160];
    str_format(text, sizeof text, "#CXRLE Pos=-2,-2\nx = 5, y = 4, rule = %s\n2obo$b4o$o2bo$3obo!",
               rule);
    return test_game(text);
}

/* Nothing reaches the torus's edges in so few generations. */
TEST_EACH(a_change_of_grid_keeps_the_game_in_any_generation, 2 * LENGTH(rules))
{
    Game *stays = small_pattern(rules[_i / 2]), *travels = small_pattern(rules[_i / 2]);
    Grid torus = {150, 70, .wraps = true};
    assert_ok(game_advance(travels, 1 + _i % 2, PACE_STEADY, &task) &&
              game_set_grid(travels, torus, &task) &&
              game_advance(travels, 3, PACE_STEADY, &task) &&
              game_set_grid(travels, (Grid){0}, &task) &&
              game_advance(travels, 2 - _i % 2, PACE_STEADY, &task) &&
              game_advance(stays, 6, PACE_STEADY, &task));
    ck_assert(digest_of(stays) == digest_of(travels));
    ck_assert_str_eq(warnings, "");
}

TEST_EACH(a_file_holds_differences_on_the_plane_and_true_states_on_a_torus, 2)
{
    const char *path = _i ? "odd.mc" : "odd.rle";
    Game *game = small_pattern("B013/S2");
    assert_ok(game_advance(game, 3, PACE_STEADY, &task) && game_save(game, path, &task));
    uint64_t on_plane = digest_of(game);
    Count differences = counts_of(world_of(game)).population;

    Overrides overrides = NO_OVERRIDES;
    assert_ok(game_load_text(game, read_file(path), overrides, &task));
    ck_assert(digest_of(game) == on_plane);

    assert_ok(game_set_grid(game, field_torus, &task) && game_save(game, path, &task) &&
              game_load_text(game, read_file(path), overrides, &task));
    ck_assert_ldouble_eq(counts_of(world_of(game)).population,
                         FIELD_SIDE * FIELD_SIDE - differences);
}

TEST(identify_sees_the_differences_from_a_background)
{
    World *world = world_of(test_game("x = 3, y = 3, rule = AntiLife\nbo$2bo$3o!"));
    ck_assert_str_eq(((Identity *)keep(identify_world(world, 100, DEPTH_KIND, &task)))->apgcode,
                     "xq4_153");

    /* A dot, and in odd generations a hole of 3 x 3 in a live background. */
    world = world_of(test_game("x = 1, y = 1, rule = B026/S1\no!"));
    const Identity *dot = keep(identify_world(world, 100, DEPTH_KIND, &task));
    ck_assert(dot->kind == IS_OSCILLATOR && dot->period == 2);
}
