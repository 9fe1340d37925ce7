/* Prints Life's cell updates a second on a 2048 x 2048 torus, on one thread and without
 * statistics, over the first generations of a soup, when no tile is asleep. Usage: rate
 * LIBRARY_FOLDER */
#include "core/os/system.h"
#include "core/rule/catalog/catalog.h"
#include "core/world/soup.h"

#include <stdlib.h>

enum { SIDE = 2048, GENERATIONS = 400 };

int main(int count, char **arguments)
{
    static RulePath path;
    Task task = {0};
    rule_path_init(&path, NULL, count > 1 ? arguments[1] : ".");
    Resources resources = {.budget.limit = 1 << 30};
    Catalog *catalog = catalog_scan(&path, SCAN_FULLY, &task);
    Rule *rule = catalog ? catalog_open(catalog, "Life", &task) : NULL;
    WorldSpec spec = {&resources, rule, .grid = {SIDE, SIDE, .wraps = true}};
    World *world = rule ? world_new(spec, 0, &task.error) : NULL;
    bool done = world && soup_fill(world, (Soup){SIDE, SIDE, 0.37, .seed = 1}, &task);
    double start = system_clock();
    done = done && world_advance(world, GENERATIONS, &task);
    if (done)
        printf("%.0f\n", (double)SIDE * SIDE * GENERATIONS / (system_clock() - start));
    else
        fprintf(stderr, "%s\n", task.error.message);
    world_free(world);
    rule_release(rule);
    catalog_release(catalog);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
