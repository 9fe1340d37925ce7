/* life identify: what a pattern is or becomes. */
#include "frontend/cli/cli.h"

#include "core/analysis/identify.h"
#include "core/pattern/pattern_library.h"
#include "frontend/cli/console.h"
#include "frontend/cli/json.h"
#include "frontend/launch/print.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_json(const Identity *identity)
{
    Json json = {.stream = stdout};
    json_object(&json, NULL);
    json_string(&json, "kind", identify_kind_name(identity->kind));
    if (identity->kind <= IS_SPACESHIP) {
        json_integer(&json, "period", identity->period);
        json_integer(&json, "dx", identity->dx);
        json_integer(&json, "dy", identity->dy);
        json_string(&json, "apgcode", identity->apgcode);
    } else {
        json_integer(&json, "generation", identity->generation);
    }
    if (identity->kind == IS_SETTLING) {
        json_object(&json, "census");
        for (size_t i = 0; i < identity->row_count; i++)
            json_integer(&json, identity->census[i].apgcode, identity->census[i].count);
        json_end(&json);
    }
    json_end(&json);
}

static void print_report(const Identity *identity, const Game *game)
{
    const Rule *rule = world_spec(game_board(game)->pattern.world).rule;
    PatternLibrary library;
    Catalog *catalog = runtime_catalog(game_runtime(game));
    pattern_library_scan(&library, catalog);
    catalog_release(catalog);
    char text[MESSAGE_SIZE];
    const char *name =
        identity->apgcode[0] ? pattern_library_name_of(&library, identity->apgcode, rule) : NULL;
    identify_describe(identity, text, sizeof text);
    print_line(stdout, "%s%s%s", name ? name : "", name ? ". " : "", text);
    if (identity->apgcode[0])
        printf("apgcode: %s\n", identity->apgcode);
    for (const CensusRow *row = identity->census; row < identity->census + identity->row_count;
         row++) {
        name = pattern_library_name_of(&library, row->apgcode, rule);
        identify_describe_code(row->apgcode, text, sizeof text);
        print_line(stdout, "%6" PRId64 "  %-28s %s", row->count, name ? name : text, row->apgcode);
    }
    pattern_library_free(&library);
}

bool cli_identify(Launch *launch, const char *file, Task *task)
{
    Game *game = cli_new_game(launch, false, task);
    Identity *identity = game && launch_first_board(launch, game, file, task)
                             ? identify_world(game_board(game)->pattern.world, task)
                             : NULL;
    bool is_known = identity;
    console_clear();
    if (identity && launch->options.given[FLAG_JSON])
        print_json(identity);
    else if (identity)
        print_report(identity, game);
    free(identity);
    game_free(game);
    return is_known;
}
