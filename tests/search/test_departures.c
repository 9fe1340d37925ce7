#include "core/search/departures.h"
#include "tests/support/fixtures.h"

enum { STRIDE = 12, FLIGHT = 50 * STRIDE };

static Dish dish;
static Departures departures;
static Recogniser recogniser;
static Cells cells;

static DishCounts counts_now(void)
{
    DishCounts counts;
    assert_ok(dish_count(&dish, &counts, &task.error));
    return counts;
}

/* A block, and far to its south-east a glider that the recogniser has studied. */
static World *offer_glider(const char *glider)
{
    World *world = test_world("Life", (Grid){0}, ENGINE_TILES);
    draw_picture(world, 0, 0, "XX/XX/");
    draw_picture(world, 100, 100, glider);
    dish.spec = recogniser.spec = world_spec(world);
    assert_ok(cells_of_world(&cells, world, &task.error) && dish_fill(&dish, &cells, &task.error) &&
              dish_advance(&dish, STRIDE, &task) && dish_cells(&dish, &cells, &task.error) &&
              recogniser_look(&recogniser, &cells, STRIDE, STRIDE, true, &task));
    DishCounts counts = counts_now();
    assert_ok(departures_take(&departures, &dish, &recogniser, &counts, STRIDE, STRIDE, &task));
    return world;
}

TEST(a_ship_that_has_left_comes_back_where_it_would_be)
{
    World *world = offer_glider(".X./..X/XXX/");
    ck_assert_int_eq(counts_now().population, 4);
    ck_assert_int_eq(departures_population(&departures, STRIDE), 5);

    Cells expected = {0};
    assert_ok(dish_advance(&dish, FLIGHT + 1, &task) &&
              departures_recall(&departures, &dish, NULL, STRIDE + FLIGHT + 1, 0, &task.error) &&
              dish_cells(&dish, &cells, &task.error) &&
              world_advance(world, STRIDE + FLIGHT + 1, &task) &&
              cells_of_world(&expected, world, &task.error));
    ck_assert_uint_eq(cells.count, 9);
    ck_assert_uint_eq(cells_digest(&cells, 0, 0), cells_digest(&expected, 0, 0));
    cells_free(&expected);
}

TEST(it_comes_back_before_anything_could_reach_it)
{
    offer_glider(".X./..X/XXX/");
    DishCounts counts = counts_now();
    assert_ok(departures_recall(&departures, &dish, &counts, STRIDE, STRIDE, &task.error));
    ck_assert_int_eq(counts_now().population, 4);

    counts.fronts[0] = 206 - 2 * STRIDE;
    assert_ok(departures_recall(&departures, &dish, &counts, STRIDE, STRIDE, &task.error));
    ck_assert_int_eq(counts_now().population, 9);
}

TEST(a_ship_on_its_way_in_stays)
{
    offer_glider("XXX/X../.X./");
    ck_assert_int_eq(counts_now().population, 9);
}
