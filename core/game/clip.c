#include "core/game/clip.h"

#include "core/pattern/pattern.h"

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
                         (int64_t)area_height(area), area, view};
    raster_draw(world, view, preview->samples);
    return preview;
}

void preview_free(Preview *preview)
{
    if (preview)
        rule_release(preview->rule);
    free(preview);
}

bool clip_read(Runtime *runtime, Rule *stand_in, const char *path, const char *text, Clip *clip,
               Task *task)
{
    Catalog *catalog = runtime_catalog(runtime);
    LoadOptions options = {runtime_resources(runtime), catalog, .grid.edges = EDGES_UNBOUNDED,
                           .stand_in = stand_in};
    Pattern pattern;
    CellCounts counts;
    bool is_read = path ? pattern_load(path, &options, &pattern, task)
                        : pattern_parse("the clipboard", text, &options, &pattern, task);
    catalog_release(catalog);
    if (!is_read)
        return false;
    if (!world_count(pattern.world, &counts, &task->error) ||
        (counts.population == 0 && !fail(&task->error, "that pattern has no cells"))) {
        pattern_free(&pattern);
        return false;
    }
    notes_free(&pattern.notes);
    *clip = (Clip){pattern.world, counts.bounds};
    return true;
}
