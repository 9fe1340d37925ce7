#include "core/game/showcase.h"

#include "core/base/str.h"
#include "core/os/system.h"
#include "core/pattern/pattern.h"

enum { SOUP_WIDTH = 160, SOUP_HEIGHT = 100, LONGEST_SHOW = 900 };

static bool is_for(const LibraryItem *item, const CatalogEntry *entry)
{
    const char *rule = item->summary.rule;
    return str_same_name(rule, entry->name) || str_equal_nocase(rule, entry->note);
}

const LibraryItem *showcase_pattern(const PatternLibrary *library, const CatalogEntry *entry)
{
    const LibraryItem *found = NULL;
    for (const LibraryItem *item = library->items; item < library->items + library->count; item++)
        if (is_for(item, entry) && (!found || item->source > found->source))
            found = item;
    return found;
}

Grid showcase_grid(void)
{
    return (Grid){SOUP_WIDTH, SOUP_HEIGHT, .wraps = true};
}

Soup showcase_soup(uint64_t seed)
{
    return (Soup){SOUP_WIDTH, SOUP_HEIGHT, 0.35, .seed = seed};
}

static World *load_pattern(const char *path, const Catalog *catalog, Resources *resources,
                           Task *task)
{
    LoadOptions options = {resources, catalog, .grid.edges = EDGES_UNSAID, .choice = 1};
    Pattern pattern;
    if (!pattern_load(path, &options, &pattern, task))
        return NULL;
    notes_free(&pattern.notes);
    return pattern.world;
}

static World *make_soup(const char *name, const Catalog *catalog, Resources *resources, Task *task)
{
    Rule *rule = catalog_open(catalog, name, task);
    World *world =
        rule ? world_new((WorldSpec){resources, rule, .grid = showcase_grid()}, 0, &task->error)
             : NULL;
    rule_release(rule);
    if (!world || soup_fill(world, showcase_soup(system_entropy()), task))
        return world;
    world_free(world);
    return NULL;
}

/* A small grid is shown whole. Otherwise the view is of the pattern's middle, with room to grow. */
static Area view_of(Grid grid, Area life, int longest)
{
    if (grid_is_finite(grid) && MAX(grid.width, grid.height) <= 2 * longest)
        return grid_area(grid);
    life = area_is_empty(life) ? (Area){0} : life;
    int64_t half = (int64_t)CLAMP(MAX(area_width(life), area_height(life) * 8 / 5) * 3 / 4, 20,
                                  (uint64_t)longest / 2 - 1);
    return area_intersect(area_move((Area){-half, -half * 5 / 8, half, half * 5 / 8},
                                    life.left / 2 + life.right / 2, life.top / 2 + life.bottom / 2),
                          grid_area(grid));
}

static bool begin(Showcase *showcase, Runtime *runtime, int longest, Task *task)
{
    Catalog *catalog = runtime_catalog(runtime);
    Resources *resources = runtime_resources(runtime);
    World *world = showcase->pattern.text[0]
                       ? load_pattern(showcase->pattern.text, catalog, resources, task)
                       : make_soup(showcase->rule, catalog, resources, task);
    catalog_release(catalog);
    showcase->world = world;
    CellCounts counts;
    if (!world || !world_count(world, &counts, &task->error))
        return false;
    showcase->view = view_of(world_spec(world).grid, counts.bounds, longest);
    showcase->start = world_generation(world);
    return true;
}

/* Two generations at a time, so that a rule whose background flashes does not. */
static bool play_on(Showcase *showcase, Task *task)
{
    CellCounts counts;
    return world_advance(showcase->world, 2, task) &&
           world_count(showcase->world, &counts, &task->error) &&
           !area_is_empty(area_intersect(counts.bounds, showcase->view)) &&
           world_generation(showcase->world) < showcase->start + LONGEST_SHOW;
}

Preview *showcase_next(Showcase *showcase, Runtime *runtime, int longest, Task *task)
{
    if (showcase->world && !play_on(showcase, task))
        showcase_free(showcase);
    if (!showcase->world && !begin(showcase, runtime, longest, task))
        return NULL;
    return preview_new(showcase->world, showcase->view, longest, &task->error);
}

void showcase_free(Showcase *showcase)
{
    world_free(showcase->world);
    showcase->world = NULL;
}
