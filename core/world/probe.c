#include "core/world/probe.h"

#include "core/base/basics.h"
#include "core/base/str.h"

typedef struct {
    int64_t x, y, stamp;
    uint8_t state;
} Reading;

static bool read_cell(void *context, const Patch *patch)
{
    Reading *reading = context;
    int x = (int)(reading->x - patch->x), y = (int)(reading->y - patch->y);
    reading->state = block_state(patch->cells, patch->planes, x, y);
    reading->stamp = patch_stamp(patch, x, y);
    return true;
}

static Reading read_at(const World *world, int64_t x, int64_t y, bool with_stamp)
{
    Reading reading = {.x = x, .y = y};
    grid_wrap(world_spec(world).grid, &reading.x, &reading.y);
    world_visit(
        world,
        &(Visit){{reading.x, reading.y, reading.x, reading.y}, with_stamp, 0, read_cell, &reading});
    return reading;
}

Probe probe_cell(const World *world, int64_t x, int64_t y)
{
    WorldSpec spec = world_spec(world);
    const Traits *traits = &spec.rule->traits;
    Reading self = read_at(world, x, y, true);
    Probe probe = {x, y, self.state, .age = spec.stats ? world_round(world) - self.stamp : -1};
    uint8_t cells[9];
    for (int i = 0; i < 9; i++) {
        cells[i] = i == 4 ? self.state : read_at(world, x + i % 3 - 1, y + i / 3 - 1, false).state;
        probe.neighbours += i != 4 && traits_sees(traits, i % 3 - 1, i / 3 - 1) &&
                            traits_is_alive(traits, cells[i]);
    }
    probe.next = rule_next(spec.rule, cells);
    return probe;
}

void probe_describe(const Rule *rule, Probe cell, char *text, size_t size)
{
    bool is_alive = traits_is_alive(&rule->traits, cell.state);
    bool will_live = traits_is_alive(&rule->traits, cell.next);
    const char *next = rule->state_names[cell.next];
    str_copy(text, size, cell.state ? rule->state_names[cell.state] : "Empty");
    /* An age runs on through a trace, so it says nothing of a life. */
    if (cell.state && cell.age >= 0 && !rule->traits.has_traces)
        str_append(text, size, ", %s round%s old", number_grouped(cell.age).text,
                   cell.age == 1 ? "" : "s");
    str_append(text, size, " · %d live neighbour%s · ", cell.neighbours,
               cell.neighbours == 1 ? "" : "s");
    if (cell.next == cell.state)
        str_append(text, size, "%s",
                   is_alive     ? "survives"
                   : cell.state ? "stays as it is"
                                : "stays empty");
    else if (is_alive == will_live)
        str_append(text, size, "will become %s", next);
    else if (is_alive)
        str_append(text, size, "will die");
    else if (rule->states == 2 || rule->traits.has_traces)
        str_append(text, size, "will be born");
    else
        str_append(text, size, "will be born as %s", next);
}

void probe_next_states(const World *world, Viewport viewport, Sample *samples)
{
    WorldSpec spec = world_spec(world);
    Area grid = grid_area(spec.grid),
         inner = {grid.left + 1, grid.top + 1, grid.right - 1, grid.bottom - 1};
    for (int i = 0; i < viewport.width * viewport.height; i++) {
        int column = i % viewport.width, row = i / viewport.width;
        int64_t x = grid_origin_x(spec.grid) + viewport.column + column,
                y = grid_origin_y(spec.grid) + viewport.row + row;
        samples[i].next = samples[i].state;
        if (!column || !row || column + 1 == viewport.width || row + 1 == viewport.height ||
            !area_contains(grid, x, y))
            continue;
        uint8_t cells[9], any = 0;
        for (int k = 0; k < 9; k++)
            any |= cells[k] = samples[i + (k / 3 - 1) * viewport.width + k % 3 - 1].state;
        if (!area_contains(inner, x, y))
            samples[i].next = probe_cell(world, x, y).next;
        else if (any || spec.rule->traits.fills_void)
            samples[i].next = rule_next(spec.rule, cells);
    }
}
