/* life identify: what a pattern is or becomes. */
#include "frontend/cli/cli.h"

#include "core/analysis/identify.h"
#include "core/pattern/pattern_library.h"
#include "frontend/cli/console.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_json(const Identity *identity)
{
    printf("{\"kind\": \"%s\"", identify_kind_name(identity->kind));
    if (identity->kind <= IS_SPACESHIP)
        printf(", \"period\": %" PRId64 ", \"dx\": %" PRId64 ", \"dy\": %" PRId64
               ", \"apgcode\": \"%s\"",
               identity->period, identity->dx, identity->dy, identity->apgcode);
    else
        printf(", \"generation\": %" PRId64, identity->generation);
    if (identity->kind == IS_SETTLING) {
        printf(", \"census\": {");
        for (size_t i = 0; i < identity->row_count; i++)
            printf("%s\"%s\": %" PRId64, i ? ", " : "", identity->census[i].apgcode,
                   identity->census[i].count);
        printf("}");
    }
    printf("}\n");
}

static void print_report(const Identity *identity, const Game *game)
{
    const Rule *rule = world_spec(game_board(game)->pattern.world).rule;
    PatternLibrary library;
    Catalog *catalog = runtime_catalog(game_runtime(game));
    pattern_library_scan(&library, catalog_path(catalog));
    catalog_release(catalog);
    char text[MESSAGE_SIZE];
    const char *name =
        identity->apgcode[0] ? pattern_library_name_of(&library, identity->apgcode, rule) : NULL;
    identify_describe(identity, text, sizeof text);
    printf("%s%s%s\n", name ? name : "", name ? ". " : "", text);
    if (identity->apgcode[0])
        printf("apgcode: %s\n", identity->apgcode);
    for (const CensusRow *row = identity->census; row < identity->census + identity->row_count;
         row++) {
        name = pattern_library_name_of(&library, row->apgcode, rule);
        identify_describe_code(row->apgcode, text, sizeof text);
        printf("%6" PRId64 "  %-28s %s\n", row->count, name ? name : text, row->apgcode);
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
