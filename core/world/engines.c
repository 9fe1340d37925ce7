#include "core/world/engines.h"

#include "core/world/tiles/body.h"
#include "core/world/tiles/tiles.h"
#include "core/world/tree/tree_engine.h"

const EngineCalls *engine_for(WorldSpec spec, Error *error)
{
    bool is_tree = spec.engine == ENGINE_AUTO ? spec.is_compact && engine_can_be_compact(spec)
                                              : spec.engine == ENGINE_HASHLIFE;
    const EngineCalls *calls = is_tree ? &tree_engine : &tile_engine;
    return !calls->can_play || calls->can_play(spec, error) ? calls : NULL;
}

bool engine_can_hash(WorldSpec spec)
{
    Error ignored;
    return tree_engine.can_play(spec, &ignored);
}

bool engine_can_be_compact(WorldSpec spec)
{
    return spec.engine != ENGINE_TILES && engine_can_hash(spec);
}

size_t engine_block_bytes(WorldSpec spec)
{
    return body_bytes(spec, 0);
}

/* Tiles need several times the room of the blocks with life: for their neighbours, for the restore
 * point and to grow in. */
bool engine_has_room_to_spread(WorldSpec spec, Count blocks)
{
    return blocks * engine_block_bytes(spec) * 8 < budget_room(&spec.resources->budget);
}
