#include "tests/rules/field.h"

#include "core/world/pen.h"

uint8_t field_at(const Field *field, int x, int y)
{
    return field->cells[(y + FIELD_SIDE) % FIELD_SIDE][(x + FIELD_SIDE) % FIELD_SIDE];
}

Field field_soup(int side, int states, uint64_t seed)
{
    Field field = {0};
    int first = (FIELD_SIDE - side) / 2;
    for (int y = first; y < first + side; y++)
        for (int x = first; x < first + side; x++) {
            uint64_t bits = random_next(&seed);
            field.cells[y][x] = (uint8_t)(bits & 1 ? 1 + (bits >> 1) % (uint64_t)(states - 1) : 0);
        }
    return field;
}

void field_step(Field *field, Reference *reference, const void *data)
{
    Field next = {.generation = field->generation + 1};
    for (int y = 0; y < FIELD_SIDE; y++)
        for (int x = 0; x < FIELD_SIDE; x++)
            next.cells[y][x] = reference(field, x, y, data);
    *field = next;
}

static World *draw_field(const Field *field, WorldSpec spec)
{
    World *world = keep(world_new(spec, field->generation, &task.error));
    Pen pen;
    pen_begin(&pen, world);
    bool is_drawn = true;
    for (int y = 0; y < FIELD_SIDE; y++)
        for (int x = 0; x < FIELD_SIDE; x++)
            if (field->cells[y][x])
                is_drawn &= pen_run(&pen, x - FIELD_SIDE / 2, y - FIELD_SIDE / 2, 1,
                                    field->cells[y][x], &task.error);
    assert_ok(pen_end(&pen, is_drawn, &task.error));
    return world;
}

World *field_world(const Field *field, const char *rule, Grid grid)
{
    return draw_field(field, (WorldSpec){test_resources(1), test_rule(rule, isa_best()), grid,
                                         .engine = ENGINE_TILES});
}

void assert_plays_like(Field field, const char *rule, int generations, Reference *reference,
                       const void *data)
{
    World *world = field_world(&field, rule, field_torus);
    while (field.generation < generations) {
        uint64_t before = world_digest(world);
        field_step(&field, reference, data);
        assert_ok(world_advance(world, 1, &task));
        uint64_t after = world_digest(world);
        ck_assert_msg(after == world_digest(draw_field(&field, world_spec(world))),
                      "%s differs at generation %d", rule, field.generation);
        ck_assert_msg(after && after != before, "%s has stopped at generation %d", rule,
                      field.generation);
    }
}
