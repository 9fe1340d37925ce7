/* Plays a soup on the default grid for a million generations and steps back a thousand times.
 * Prints the mean and the longest step, in seconds. Usage: rewind LIBRARY_FOLDER */
#include "core/base/basics.h"
#include "core/game/game.h"
#include "core/os/system.h"

#include <stdlib.h>

enum { GENERATIONS = 1000000, STRIDE = 1000, STEPS = 1000 };

int main(int count, char **arguments)
{
    Task task = {.error.message = "usage: rewind LIBRARY_FOLDER"};
    static RulePath path;
    rule_path_init(&path, NULL, arguments[count - 1]);
    Catalog *catalog = count == 2 ? catalog_scan(&path, SCAN_FULLY, &task) : NULL;
    Runtime *runtime = catalog ? runtime_new(catalog, (Limits){1, 2048}, &task.error) : NULL;
    GameOptions options = {.stats = true, .interactive = true};
    Game *game = runtime ? game_new(runtime, options, &task.error) : NULL;

    /* Life would settle, and then cost nothing to replay. Seeds never does. */
    bool is_well = game && game_new_board(game, "Seeds", (Grid){96, 60, .wraps = true},
                                          &(Soup){96, 60, 0.35, .seed = 1}, &task);
    for (int played = 0; is_well && played < GENERATIONS; played += STRIDE)
        is_well = game_advance(game, STRIDE, PACE_STEADY, &task);
    double began = system_clock(), slowest = 0;
    for (int step = 1; is_well && step <= STEPS; step++) {
        double before = system_clock();
        is_well = game_seek(game, GENERATIONS - step, &task);
        double taken = system_clock() - before;
        slowest = MAX(slowest, taken);
    }
    if (is_well)
        printf("%f %f\n", (system_clock() - began) / STEPS, slowest);
    else
        fprintf(stderr, "%s\n", task.error.message);
    game_free(game);
    runtime_free(runtime);
    catalog_release(catalog);
    return is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
