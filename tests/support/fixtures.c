#include "fixtures.h"

#include "pen.h"
#include "raster.h"
#include "str.h"

char warnings[4096];

static void collect_warning(void *context, const char *message)
{
    (void)context;
    str_append(warnings, sizeof warnings, "%s\n", message);
}

Task task = {.warn = collect_warning};

/* Whatever is here is not a leak. */
static void *volatile kept[256];
static int kept_count;

static void *keep(void *thing)
{
    assert_ok(thing);
    ck_assert_int_lt(kept_count, LENGTH(kept));
    return kept[kept_count++] = thing;
}

Catalog *test_catalog(Isa isa)
{
    static RulePath path;
    rule_path_init(&path, TEST_MODULES, BUNDLED_MODULES);
    path.isa = isa;
    return keep(catalog_scan(&path, &task.error));
}

Rule *test_rule(const char *name, Isa isa)
{
    return keep(catalog_open(test_catalog(isa), name, &task.error));
}

Resources *test_resources(int threads)
{
    static Resources resources[8];
    if (!resources[threads].pool) {
        resources[threads].pool = pool_new(threads);
        resources[threads].budget.limit = 1 << 30;
    }
    return &resources[threads];
}

World *test_world(const char *rule, Grid grid, Engine engine)
{
    WorldSpec spec = {test_resources(1), test_rule(rule, isa_best()), grid, engine, .stats = true};
    return keep(world_new(spec, 0, &task.error));
}

Game *test_game(const char *pattern)
{
    GameOptions options = {1, 256, .stats = true, .interactive = true, .any_engine = true};
    Game *game = keep(game_new(options, test_catalog(isa_best()), &task.error));
    assert_ok(game_load_text(game, pattern, NO_OVERRIDES, &task));
    return game;
}

World *world_of(const Game *game)
{
    return game_board(game)->pattern.world;
}

void draw_picture(World *world, int64_t x, int64_t y, const char *picture)
{
    Pen pen;
    pen_begin(&pen, world);
    bool drawn = true;
    for (int column = 0; drawn && *picture; picture++) {
        int state = *picture == 'X' ? 1 : *picture == '.' ? 0 : *picture - '0';
        if (*picture == '/')
            column = 0, y++;
        else
            drawn = pen_run(&pen, x + column++, y, 1, (uint8_t)state, &task.error);
    }
    assert_ok(pen_end(&pen, drawn, &task.error));
}

Census census_of(const World *world)
{
    Census census;
    assert_ok(world_census(world, &census, &task.error));
    return census;
}

const char *picture_of(const World *world)
{
    static Sample samples[1 << 20];
    static char picture[2 << 20];
    Area bounds = census_of(world).bounds;
    if (area_is_empty(bounds))
        return "";
    Grid grid = world_spec(world).grid;
    ck_assert((double)area_width(bounds) * (double)area_height(bounds) < LENGTH(samples));
    Viewport view = {bounds.left - grid_origin_x(grid), bounds.top - grid_origin_y(grid),
                     (int)area_width(bounds), (int)area_height(bounds), 0};
    raster_draw(world, view, samples);
    char *out = picture;
    for (int i = 0; i < view.width * view.height; i++) {
        *out++ =
            (char)(samples[i].state > 1 ? '0' + samples[i].state % 64 : ".X"[samples[i].state]);
        if ((i + 1) % view.width == 0)
            *out++ = '/';
    }
    *out = '\0';
    return picture;
}
