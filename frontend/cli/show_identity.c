/* life identify: what a pattern is or becomes. */
#include "frontend/cli/cli.h"

#include "core/analysis/words.h"
#include "core/pattern/object_names.h"
#include "frontend/cli/console.h"
#include "frontend/cli/json.h"
#include "frontend/launch/print.h"

#include <inttypes.h>

static void json_census(Json *json, const char *key, const Census *census)
{
    json_object(json, key);
    for (size_t i = 0; i < census->count; i++)
        json_integer(json, census->rows[i].apgcode, census->rows[i].count);
    json_end(json);
}

static void json_motion(Json *json, int64_t period, int64_t dx, int64_t dy)
{
    json_integer(json, "period", period);
    json_integer(json, "dx", dx);
    json_integer(json, "dy", dy);
}

static void json_measures(Json *json, const Measures *measures)
{
    json_real(json, "heat", measures->heat);
    json_integer(json, "min_population", measures->min_population);
    json_integer(json, "max_population", measures->max_population);
    json_integer(json, "mod", measures->mod);
    if (measures->map) {
        json_integer(json, "rotor", measures->rotor);
        json_integer(json, "stator", measures->stator);
        json_real(json, "volatility", measures_volatility(measures));
    }
    if (measures->min_rule[0]) {
        json_string(json, "min_rule", measures->min_rule);
        json_string(json, "max_rule", measures->max_rule);
    }
}

static void print_json(const Identity *identity)
{
    const Growth *growth = &identity->growth;
    Json json = {.stream = stdout};
    json_object(&json, NULL);
    json_string(&json, "kind", words_for_kind(identity->kind));
    if (identity_comes_back(identity)) {
        json_motion(&json, identity->period, identity->dx, identity->dy);
        json_string(&json, "apgcode", identity->apgcode);
        json_measures(&json, &identity->measures);
    } else {
        json_integer(&json, "generation", identity->generation);
    }
    if (identity->kind == IS_SETTLING || identity_comes_back(identity))
        json_census(&json, "census", &identity->census);
    if (growth->kind != GROWS_SOMEHOW) {
        json_object(&json, "growth");
        json_string(&json, "kind", words_for_growth(growth->kind));
        json_motion(&json, growth->period, growth->dx, growth->dy);
        json_census(&json, "emits", &growth->emits);
        json_end(&json);
    }
    json_end(&json);
}

static void print_measures(const Identity *identity)
{
    MeasureRow rows[MAX_MEASURE_ROWS];
    int count =
        words_for_measures(&identity->measures, identity->period, identity->dx, identity->dy, rows);
    printf("apgcode: %s\n", identity->apgcode);
    for (int i = 0; i < count; i++)
        printf("  %-15s%s\n", rows[i].label, rows[i].value);
}

static void print_rows(const Census *census, const ObjectNames *names)
{
    for (const CensusRow *row = census->rows; row < census->rows + census->count; row++) {
        const char *name = object_names_find(names, row->apgcode);
        print_line(stdout, "%6" PRId64 "  %-28s %s", row->count,
                   name ? name : words_for_object(row->example).text, row->apgcode);
    }
}

static void print_report(const Identity *identity, const Game *game)
{
    ObjectNames names = {0};
    Catalog *catalog = runtime_catalog(game_runtime(game));
    object_names_load(&names, catalog, world_spec(game_board(game)->pattern.world).rule);
    catalog_release(catalog);
    char text[MESSAGE_SIZE];
    const char *name = object_names_find(&names, identity->apgcode);
    words_for_identity(identity, text, sizeof text);
    print_line(stdout, "%s%s%s", name ? name : "", name ? ". " : "", text);
    if (words_list_objects(identity))
        print_rows(words_rows_of(identity), &names);
    else
        print_measures(identity);
    if (identity->kind == IS_UNKNOWN && !identity->growth.gain && !identity->is_too_large)
        printf("-g N looks further.\n");
    object_names_free(&names);
}

bool cli_identify(Launch *launch, const char *file, Task *task)
{
    const Options *options = &launch->options;
    int64_t limit = options->given[FLAG_GENERATIONS] ? options->generations : IDENTIFY_GENERATIONS;
    Game *game = cli_new_game(launch, false, task);
    Identity *identity =
        game && launch_first_board(launch, game, file, task)
            ? identify_world(game_board(game)->pattern.world, limit, DEPTH_FULL, task)
            : NULL;
    bool is_known = identity;
    console_clear();
    if (identity && options->given[FLAG_JSON])
        print_json(identity);
    else if (identity)
        print_report(identity, game);
    identity_free(identity);
    game_free(game);
    return is_known;
}
