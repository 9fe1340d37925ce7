#include "tests/support/fixtures.h"

#include "core/base/str.h"
#include "core/world/pen.h"
#include "core/world/raster.h"

#include <stdlib.h>

char warnings[4096];

static void collect_warning(void *context, const char *message)
{
    (void)context;
    str_append(warnings, sizeof warnings, "%s\n", message);
}

Task task = {.warn = collect_warning};

/* Whatever is here is not a leak. */
static void *volatile kept[512];
static int kept_count;

void *keep(void *thing)
{
    assert_ok(thing);
    ck_assert_int_lt(kept_count, LENGTH(kept));
    return kept[kept_count++] = thing;
}

Catalog *test_catalog(Isa isa)
{
    static RulePath path;
    rule_path_init(&path, TEST_MODULES, LIBRARY_FOLDER);
    path.isa = isa;
    path.vetter = path_of("");
    return keep(catalog_scan(&path, SCAN_FULLY, &task));
}

Rule *test_rule(const char *name, Isa isa)
{
    return keep(catalog_open(test_catalog(isa), name, &task));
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
    return keep(test_world_on(rule, grid, engine, 1, isa_best()));
}

Runtime *test_runtime(Limits limits)
{
    return keep(runtime_new(test_catalog(isa_best()), limits, &task.error));
}

Game *test_game(const char *pattern)
{
    GameOptions options = {.stats = true, .interactive = true};
    Game *game = keep(game_new(test_runtime((Limits){1, 256}), options, &task.error));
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

CellCounts counts_of(const World *world)
{
    CellCounts counts;
    assert_ok(world_count(world, &counts, &task.error));
    return counts;
}

const char *picture_of(const World *world)
{
    static Sample samples[1 << 20];
    static char picture[2 << 20];
    Area bounds = counts_of(world).bounds;
    if (area_is_empty(bounds))
        return "";
    Grid grid = world_spec(world).grid;
    ck_assert((double)area_width(bounds) * (double)area_height(bounds) < LENGTH(samples));
    Viewport view = {bounds.left - grid_origin_x(grid), bounds.top - grid_origin_y(grid),
                     (int)area_width(bounds), (int)area_height(bounds), .level = 0};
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

void copy_file(const char *from, const char *to)
{
    Bytes bytes;
    assert_ok(whole_file_read(from, &bytes, &task.error));
    write_bytes(to, bytes.data, bytes.size);
    free(bytes.data);
}

static void randomise(Block *block, const Rule *rule, uint64_t *random, uint64_t density)
{
    for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++) {
        uint64_t live_state =
            random_next(random) % 2 ? 1 : 1 + random_next(random) % (uint64_t)(rule->states - 1);
        block_set(block->words, rule->planes, UINT64_C(1) << i % 64, i / 64,
                  (uint8_t)(random_next(random) % 100 < density ? live_state : 0));
    }
}

static uint8_t obvious_next(const Rule *rule, const Block blocks[9], int x, int y)
{
    uint8_t cells[9];
    for (int i = 0; i < 9; i++) {
        int column = 64 + x + i % 3 - 1, row = 64 + y + i / 3 - 1;
        cells[i] = block_state(blocks[row / 64 * 3 + column / 64].words, rule->planes, column % 64,
                               row % 64);
    }
    return rule->plain.next(cells, rule->plain.data);
}

int kernel_mistakes(const Rule *rule, uint64_t random)
{
    int wrong = 0;
    for (uint64_t density = 0; density <= 100; density += 5) {
        static Block blocks[9], out;
        const uint64_t *around[9];
        for (int i = 0; i < 9; i++) {
            randomise(&blocks[i], rule, &random, density);
            around[i] = blocks[i].words;
        }
        rule_step(rule, around, out.words);
        for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++)
            wrong += block_state(out.words, rule->planes, i % 64, i / 64) !=
                     obvious_next(rule, blocks, i % 64, i / 64);
    }
    return wrong;
}

World *test_world_on(const char *rule, Grid grid, Engine engine, int threads, Isa isa)
{
    World *world = world_new(
        (WorldSpec){test_resources(threads), test_rule(rule, isa), grid, engine, .stats = true}, 0,
        &task.error);
    assert_ok(world);
    return world;
}
