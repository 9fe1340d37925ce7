/* The engines that there are, and which of them a spec calls for. */
#pragma once

#include "core/world/engine.h"

/* NULL if the spec names one that cannot play it. */
const EngineCalls *engine_for(WorldSpec spec, Error *error);

/* Whether HashLife can play the spec's rule on its grid. */
bool engine_can_hash(WorldSpec spec);

/* Whether a world of this spec would be compact if it wished to be. */
bool engine_can_be_compact(WorldSpec spec);

/* The least memory that a block with life in it takes in a world that is not compact. */
size_t engine_block_bytes(WorldSpec spec);

/* Whether a world that is not compact could hold so many blocks with life, and be played. */
bool engine_has_room_to_spread(WorldSpec spec, Count blocks);
