#include "core/world/probe.h"

#include "core/base/basics.h"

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
    Reading self = read_at(world, x, y, true);
    Probe probe = {x, y, self.state, .age = spec.stats ? world_round(world) - self.stamp : -1};
    uint8_t cells[9];
    for (int i = 0; i < 9; i++) {
        cells[i] = i == 4 ? self.state : read_at(world, x + i % 3 - 1, y + i / 3 - 1, false).state;
        probe.neighbours += i != 4 && cells[i];
    }
    probe.next = rule_next(spec.rule, cells);
    return probe;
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
