#include "core/game/clip.h"

#include <stdlib.h>

Preview *preview_new(const World *world, Area area, int longest, Error *error)
{
    WorldSpec spec = world_spec(world);
    Viewport view = raster_fit(spec.grid, area, longest);
    Preview *preview =
        malloc(sizeof *preview + (size_t)view.width * (size_t)view.height * sizeof(Sample));
    if (!preview) {
        error_set_memory(error);
        return NULL;
    }
    *preview = (Preview){rule_retain(spec.rule), (int64_t)area_width(area),
                         (int64_t)area_height(area), view};
    raster_draw(world, view, preview->samples);
    return preview;
}

void preview_free(Preview *preview)
{
    if (preview)
        rule_release(preview->rule);
    free(preview);
}
