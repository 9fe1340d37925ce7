/* LifeHistory, in which only the odd states are alive. */
#include "core/world/probe.h"
#include "tests/support/fixtures.h"

static const char all_states[] = "x = 8, y = 1, rule = LifeHistory\nABCDEFBA!";
static const char live_ones[] = "X.X.X..X/";

TEST_EACH(another_rule_gets_only_the_live_cells, 2 * 3)
{
    World *world = test_world("LifeHistory", (Grid){0}, both_engines[_i % 2]);
    draw_picture(world, 60, 0, "X234562X");
    draw_picture(world, 900, 0, "2");
    ck_assert(counts_of(world).population == 9 && counts_of(world).alive == 4);
    WorldSpec spec = world_spec(world);
    spec.rule = test_rule((const char *[]){"Life", "QuadLife", "Fade40"}[_i / 2], isa_best());
    World *converted = keep(world_convert(world, spec, &task));
    ck_assert_str_eq(picture_of(converted), live_ones);
    ck_assert(world_stats(converted).births == 0 && world_stats(converted).deaths == 0);
}

TEST(a_change_of_rule_a_load_and_a_paste_all_leave_the_traces_out)
{
    Game *game = test_game(all_states);
    assert_ok(game_clip_from_board(game, counts_of(world_of(game)).bounds, &task) &&
              game_set_rule(game, "Life", &task));
    ck_assert_str_eq(picture_of(world_of(game)), live_ones);

    assert_ok(game_clear(game, &task) && game_paste(game, 0, 0, PASTE_OR, &task));
    ck_assert_str_eq(picture_of(world_of(game)), live_ones);

    assert_ok(game_clip_from_pattern(game, NULL, all_states, 1, &task));
    ck_assert_str_eq(picture_of(game_clip(game)->world), live_ones);

    Overrides as_life = NO_OVERRIDES;
    as_life.rule = "Life";
    assert_ok(game_load_text(game, all_states, as_life, &task));
    ck_assert_str_eq(picture_of(world_of(game)), live_ones);
}

static const char *fate_at(const World *world, int64_t x, int64_t y)
{
    static char text[160];
    probe_describe(world_spec(world).rule, probe_cell(world, x, y), text, sizeof text);
    return text;
}

TEST(a_probe_counts_and_foretells_only_life)
{
    World *world = test_world("LifeHistory", (Grid){0}, ENGINE_TILES);
    draw_picture(world, 0, 0, "222/XX3/242");
    ck_assert_str_eq(fate_at(world, 0, 0), "Trace · 2 live neighbours · stays as it is");
    ck_assert_str_eq(fate_at(world, 1, 0), "Trace · 3 live neighbours · will be born");
    ck_assert_str_eq(fate_at(world, 0, 1), "Live · 1 live neighbour · will die");
    ck_assert_str_eq(fate_at(world, 1, 1), "Live · 2 live neighbours · survives");
    const Rule *rule = world_spec(world).rule;
    ck_assert(probe_changes_life(rule, (Sample){.state = 1, .next = 2}));
    ck_assert(!probe_changes_life(rule, (Sample){.state = 2, .next = 0}));
}

TEST(the_outlook_sees_a_death_among_the_traces)
{
    Game *game = test_game("x = 8, y = 3, rule = LifeHistory\n6.A$2A$.A3.3A!");
    assert_ok(game_advance(game, 200, PACE_STEADY, &task));
    Onset death = game_board(game)->timeline->tracker.outlook.death;
    ck_assert(death.is_known && death.generation == 130 &&
              counts_of(world_of(game)).population > 0);
}

/* A pentadecathlon's first period lays its trace, and so has births that no later one has. */
TEST(periods_are_skipped_only_once_the_trace_has_settled)
{
    World *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = test_world_on("LifeHistory", (Grid){0}, ENGINE_TILES, 1, isa_best());
        draw_picture(worlds[i], 20, 20, "..X....X../XX.XXXX.XX/..X....X..");
        assert_ok(pace_advance(&worlds[i], 3007, (Itinerary){.period = i ? 15 : 0}, &task));
    }
    ck_assert(counts_of(worlds[0]).alive > 0 && world_digest(worlds[0]) == world_digest(worlds[1]));
    ck_assert_ldouble_eq(world_stats(worlds[0]).births, world_stats(worlds[1]).births);
    world_free(worlds[0]);
    world_free(worlds[1]);
}
