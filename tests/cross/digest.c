/* Plays seeded soups in every way that there is and prints a digest of each, so that builds for
 * different machines can be compared. It needs no library. Usage: digest LIBRARY_FOLDER MODULES */
#include "core/base/basics.h"
#include "core/rule/catalog/catalog.h"
#include "core/world/soup.h"

#include <inttypes.h>
#include <stdlib.h>

static bool play(WorldSpec spec, Task *task)
{
    World *world = world_new(spec, 0, &task->error);
    bool done = world && soup_fill(world, (Soup){1001, 900, 0.3, .seed = 1}, task) &&
                world_advance(world, spec.rule->traits.is_plain ? 37 : 2, task);
    if (done) {
        WorldStats stats = world_stats(world);
        printf("%s%s engine %d: %016" PRIx64 " %s %" PRId64 "\n", spec.rule->name,
               grid_suffix(spec.grid).text, spec.engine, world_digest(world),
               number_plain(stats.deaths).text, stats.oldest);
    }
    world_free(world);
    return done;
}

int main(int count, char **arguments)
{
    static const char *const names[] = {"Life",
                                        "QuadLife",
                                        "Drift",
                                        "Immigration",
                                        "Star Wars",
                                        "B2ek3-cknr4qrty5-acj6aik/S1c2acn3-ceiy5ejky6i",
                                        "Fade9",
                                        "Any/W/5/2/0",
                                        "Any/W/6/256/5",
                                        "Any/S/1/4(seed=1)",
                                        "Knobs(step=3,seed=2)"};
    static RulePath path;
    Task task = {0};
    if (count != 3)
        return EXIT_FAILURE;
    rule_path_init(&path, arguments[2], arguments[1]);
    path.vetter = path_of(""); /* an emulator cannot start another program of its kind */
    Resources resources = {.budget.limit = 1 << 30, .pool = pool_new(2)};
    Catalog *catalog = catalog_scan(&path, SCAN_FULLY, &task);
    bool done = catalog != NULL;
    for (int i = 0; done && i < LENGTH(names); i++) {
        Rule *rule = catalog_open(catalog, names[i], &task);
        done = rule &&
               play((WorldSpec){&resources,
                                rule,
                                {1001 + rule->traits.is_block, 900, .wraps = true},
                                .stats = true},
                    &task) &&
               play((WorldSpec){&resources, rule, .stats = i % 2}, &task) &&
               (!traits_allow_hashing(&rule->traits) ||
                play((WorldSpec){&resources, rule, .engine = ENGINE_HASHLIFE}, &task));
        rule_release(rule);
    }
    if (!done)
        fprintf(stderr, "%s\n", task.error.message);
    catalog_release(catalog);
    pool_free(resources.pool);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
