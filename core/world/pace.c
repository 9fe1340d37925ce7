#include "core/world/pace.h"

#include "core/world/autopilot.h"
#include "core/world/cycle.h"
#include "core/world/engines.h"

static bool has_room_to_spread(const World *world, WorldSpec spec, Error *error)
{
    CellCounts counts;
    return world_count(world, &counts, error) && engine_has_room_to_spread(spec, counts.blocks);
}

bool pace_suit(World **world, Pace pace, bool stats, Task *task)
{
    WorldSpec spec = world_spec(*world);
    spec.stats = stats;
    spec.is_compact = pace == PACE_LEAP;
    if (spec.engine != ENGINE_AUTO || pace == PACE_AUTO ||
        spec.is_compact == world_is_compact(*world))
        return false;
    bool is_possible = spec.is_compact ? engine_can_be_compact(spec)
                                       : has_room_to_spread(*world, spec, &task->error);
    World *suited = is_possible ? world_convert(*world, spec, task) : NULL;
    if (suited) {
        world_free(*world);
        *world = suited;
    }
    return suited != NULL;
}

World *pace_scout(World *world, Pace pace, Task *task)
{
    WorldSpec spec = world_spec(world);
    bool is_compact = pace == PACE_AUTO ? spec.is_compact : pace == PACE_LEAP;
    return world_convert(
        world, (WorldSpec){spec.resources, spec.rule, spec.grid, .is_compact = is_compact}, task);
}

bool pace_advance(World **world, int64_t generations, Itinerary itinerary, Task *task)
{
    WorldSpec spec = world_spec(*world);
    if (itinerary.period && !spec.is_compact &&
        traits_allow_repeat(&spec.rule->traits, itinerary.period))
        return cycle_advance(world, generations, itinerary.period, task);
    if (itinerary.pace == PACE_AUTO && !engine_can_hash(spec) &&
        traits_allow_repeat(&spec.rule->traits, spec.rule->traits.period))
        return world_can_advance(*world, generations, &task->error) &&
               cycle_seek(world, generations, task);
    if (itinerary.pace == PACE_AUTO)
        return autopilot_advance(world, generations, itinerary.patience, task);
    return world_advance(*world, generations, task);
}

Engine pace_engine_for_statistics(Engine wish)
{
    return wish == ENGINE_AUTO ? ENGINE_TILES : wish;
}
