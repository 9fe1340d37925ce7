/* A module's life on Windows: it is loaded, run, replaced while in use, and refused when broken.
 * Usage: reload LIBRARY_FOLDER TESTS_FOLDER EMPTY_FOLDER */
#include "core/game/game.h"
#include "core/os/shared_object.h"

#include <stdlib.h>

static Task task;
static char last_warning[MESSAGE_SIZE];

static void note_warning(void *context, const char *message)
{
    (void)context;
    snprintf(last_warning, sizeof last_warning, "%s", message);
    puts(message);
}

static void require(bool holds, const char *what)
{
    printf("%s: %s\n", holds ? "ok" : "FAILED", what);
    if (holds)
        return;
    puts(task.error.message);
    exit(EXIT_FAILURE);
}

static void install(char **arguments, const char *module, size_t part)
{
    Path target = path_join(arguments[3], "m\xC3\xADne" SHARED_OBJECT_SUFFIX);
    Bytes code = {0};
    file_remove(target.text);
    require(whole_file_read(path_join(arguments[2], module).text, &code, &task.error) &&
                whole_file_create(target.text, code.data, code.size / part, &task.error),
            module);
    free(code.data);
}

static bool rescan(Game *game)
{
    bool is_new = runtime_rescan(game_runtime(game), &task);
    game_refresh_rule(game, &task);
    return is_new;
}

static bool plays(Game *game, const char *rule)
{
    return game_advance(game, 1, PACE_STEADY, &task) &&
           strcmp(world_spec(game_board(game)->pattern.world).rule->name, rule) == 0;
}

int main(int count, char **arguments)
{
    static RulePath path;
    require(count == 4, "three arguments");
    task.warn = note_warning;
    rule_path_init(&path, arguments[3], arguments[1]);
    install(arguments, "modules/drift" SHARED_OBJECT_SUFFIX, 1);
    Catalog *catalog = catalog_scan(&path, SCAN_FULLY, &task);
    Runtime *runtime = catalog ? runtime_new(catalog, (Limits){2, 64}, &task.error) : NULL;
    Game *game = runtime ? game_new(runtime, (GameOptions){.stats = true}, &task.error) : NULL;
    require(game &&
                game_load_text(game, "x = 1, y = 1, rule = Drift:T9,9\no!", NO_OVERRIDES, &task) &&
                plays(game, "Drift"),
            "a module runs");

    install(arguments, "modules/flash" SHARED_OBJECT_SUFFIX, 20);
    require(rescan(game) && plays(game, "Drift") && strstr(last_warning, "is faulty"),
            "half a module is refused");
    install(arguments, "faulty/CRASH" SHARED_OBJECT_SUFFIX, 1);
    require(rescan(game) && plays(game, "Drift") && strstr(last_warning, "1 0 0 / 1 1 0 / 0 0 1"),
            "one that crashes is refused");
    install(arguments, "modules/flash" SHARED_OBJECT_SUFFIX, 1);
    require(rescan(game) && plays(game, "Flash"), "a new build takes over");

    Path saved = path_join(arguments[3], "\xC3\xA9t\xC3\xA9.rle.gz");
    require(game_save(game, saved.text, &task) && game_save(game, NULL, &task) &&
                game_load(game, saved.text, NO_OVERRIDES, &task),
            "a board is saved, replaced and loaded");
    game_free(game);
    runtime_free(runtime);
    catalog_release(catalog);
    return EXIT_SUCCESS;
}
