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
