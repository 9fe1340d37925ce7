#include "tests/support/fixtures.h"

/* Also gives the generation at which the last of them ends. */
static int count_gaps(const Graph *graph, int64_t *last)
{
    int count = 0;
    for (int i = 0; i < graph->count; i++)
        if (graph->points[i].follows_gap) {
            count++;
            *last = graph->points[i].generation;
        }
    return count;
}

/* The graph as the window draws it at a generation. */
static bool is_in_gap(const Game *game, int64_t generation)
{
    Graph graph = game_board(game)->graph;
    graph_cut_after(&graph, generation);
    graph_add(&graph, (GraphPoint){.generation = generation});
    return graph.points[graph.count - 1].follows_gap;
}

TEST_EACH(a_jump_leaves_a_gap_in_the_graph_that_thinning_and_rewinding_keep, 2)
{
    Game *game = test_game("bo$2bo$3o!");
    const Graph *graph = &game_board(game)->graph;
    int64_t landing = 1000 + _i, end = 0;
    assert_ok(game_advance(game, 600 + _i * 4, PACE_STEADY, &task));
    ck_assert_int_eq(count_gaps(graph, &end), 0);
    assert_ok(game_advance(game, landing - 600 - _i * 4, PACE_LEAP, &task));
    ck_assert(count_gaps(graph, &end) == 1 && end == landing);

    assert_ok(game_advance(game, 9000, PACE_STEADY, &task) && game_seek(game, 300, &task));
    ck_assert(count_gaps(graph, &end) == 1 && end >= landing && end < landing + 100);
    ck_assert(is_in_gap(game, 800) && !is_in_gap(game, 301) && !is_in_gap(game, 5003));
}

TEST(after_a_rewind_and_an_edit_the_graph_is_as_fine_as_before_the_jump)
{
    Game *game = test_game("bo$2bo$3o!");
    const Graph *graph = &game_board(game)->graph;
    assert_ok(game_advance(game, GRAPH_POINTS - 1, PACE_STEADY, &task) &&
              game_advance(game, 1000000000, PACE_LEAP, &task) && game_seek(game, 101, &task) &&
              game_paint(game, (Segment){-9, -9, -9, -9, .state = 1}, &task) &&
              game_advance(game, 50, PACE_STEADY, &task));
    int64_t end;
    ck_assert_int_eq(graph->points[graph->count - 1].generation, 151);
    ck_assert_int_eq(count_gaps(graph, &end), 0);
}
