#include "core/world/probe.h"
#include "tests/support/fixtures.h"

TEST(a_probe_sees_across_the_edge_of_a_torus)
{
    Game *game = test_game("#CXRLE Pos=-4,-1\nx = 1, y = 3, rule = Life:T8,8\no$o$o!");
    assert_ok(game_advance(game, 2, PACE_STEADY, &task));
    Probe across = probe_cell(world_of(game), 3, 0), middle = probe_cell(world_of(game), -4, 0),
          end = probe_cell(world_of(game), -4, 1);
    ck_assert(across.state == 0 && across.neighbours == 3 && across.next == 1);
    ck_assert(middle.age == 2 && middle.neighbours == 2 && middle.next == 1);
    ck_assert(end.age == 1 && end.neighbours == 1 && end.next == 0);
}

TEST(a_picture_foretells_a_birth_across_the_edge_of_a_torus)
{
    World *world = test_world("Life", (Grid){8, 8, .wraps = true}, ENGINE_AUTO);
    draw_picture(world, -4, -1, "X/X/X");
    Viewport view = {-1, -1, 10, 10, .level = 0};
    Sample samples[100];
    raster_draw(world, view, samples);
    probe_next_states(world, view, samples);
    char row[11] = "";
    for (int x = 0; x < 10; x++)
        row[x] = ".X"[samples[50 + x].next];
    ck_assert_str_eq(row, ".XX.....X.");
}

TEST(a_hexagonal_cell_has_six_neighbours)
{
    World *world = test_world("B2/S34H", (Grid){0}, ENGINE_AUTO);
    draw_picture(world, 0, 0, "XXX/XXX/XXX");
    ck_assert_int_eq(probe_cell(world, 1, 1).neighbours, 6);
}
