#include "core/world/background.h"

#include "core/base/basics.h"

Area background_flipped_area(Rule *rule, int64_t generation, Grid from, Grid to)
{
    Grid bounded = grid_is_unbounded(from) ? to : from;
    bool flips = (grid_is_unbounded(from) || grid_is_unbounded(to)) && grid_is_finite(bounded) &&
                 traits_background(&rule_for_ground(rule, true)->traits, generation);
    return flips ? grid_area(bounded) : AREA_EMPTY;
}

static bool take_away(void *context, const Patch *patch)
{
    Plane *flipped = context;
    for (int i = 0; i < PLANE_WORDS; i++)
        flipped->words[i] &= ~patch->cells[i];
    return true;
}

bool background_flip(World *world, Area area, Task *task)
{
    if (area_is_empty(area))
        return true;
    WorldSpec spec = world_spec(world);
    Count blocks = (Count)area_width(area) * (Count)area_height(area) / (BLOCK_SIDE * BLOCK_SIDE);
    if (!budget_check(&spec.resources->budget, blocks * world_block_bytes(spec), &task->error))
        return false;
    int64_t left = area.left - ((area.left - grid_origin_x(spec.grid)) & 63);
    int64_t top = area.top - ((area.top - grid_origin_y(spec.grid)) & 63);
    for (int64_t y = top; y <= area.bottom; y += BLOCK_SIDE)
        for (int64_t x = left; x <= area.right; x += BLOCK_SIDE) {
            Area part = area_intersect(area, (Area){x, y, x + 63, y + 63});
            Plane mask = {{0}};
            for (int64_t row = part.top; row <= part.bottom; row++)
                mask.words[block_row((int)(row - y))] = low_bits((int)area_width(part))
                                                        << (part.left - x);
            Plane flipped = mask;
            world_visit(world, &(Visit){part, .found = take_away, &flipped});
            if (!task_poll(task, PROGRESS_UNKNOWN) ||
                !world_put(world, &(Patch){x, y, flipped.words, .planes = 1}, &mask, &task->error))
                return false;
        }
    return true;
}
