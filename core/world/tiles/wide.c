#include "core/world/tiles/wide.h"

#include "core/os/system.h"
#include "core/rule/sheet/sheet.h"
#include "core/world/cover.h"
#include "core/world/tiles/ragged.h"
#include "core/world/tiles/step.h"
#include "core/world/tiles/stir.h"

#include <stdlib.h>

/* The workers stop this often, so that the task can be polled. */
static const double SECONDS_A_POLL = 0.01;

/* Past this reach even one tile may take long, and it is advanced a few rows at a time. */
enum { SHORT_REACH = 16, FEW_ROWS = 2 * BAND_SIDE };

/* A district is the square of tiles that share a sheet. Its side is at most 2 to this power. */
enum { MAX_LEVEL = 3 };

/* A thread is worth its while for this many tiles of the quickest kind. */
enum { TILES_A_WORKER = 8, TILES_A_COMMIT = 128 };

typedef struct {
    int64_t district_y, district_x;
    uint32_t index;
    Stir stir;
} Entry;

typedef struct {
    void *memory;
    Sheet sheet;
    int64_t left, top;   /* of the sheet, in cells from the grid's origin */
    uint32_t place, end; /* among the entries: what is left of its district */
    int row;             /* the next of the tile at that place */
} Worker;

struct Wide {
    TileMap *map;
    const Rule *rule;
    int level_across, level_down;
    double deadline;

    /* By place in the queue. One allocation. */
    uint64_t *results;
    Entry *entries;
    uint32_t capacity;

    uint32_t districts; /* each starts at the place that map->sorted gives */
    atomic_uint claimed;
    Step step;

    int hired;
    Worker workers[MAX_THREADS];
};

static size_t bytes_a_worker(const Wide *wide)
{
    return sheet_bytes(&wide->rule->law, BLOCK_SIDE << wide->level_across,
                       BLOCK_SIDE << wide->level_down);
}

static int level_within(int level, int64_t side)
{
    return side ? MIN(level, bit_length((uint64_t)tiles_along(side) - 1)) : level;
}

/* The wider the margin, the more tiles should share it, as far as memory allows. */
Wide *wide_new(TileMap *map, Error *error)
{
    Wide *wide = calloc(1, sizeof *wide);
    if (!wide) {
        error_set_memory(error);
        return NULL;
    }
    WorldSpec spec = map->world.spec;
    int level = MIN(bit_length((uint64_t)spec.rule->traits.reach / (BLOCK_SIDE / 2)), MAX_LEVEL);
    wide->map = map;
    wide->rule = spec.rule;
    wide->deadline = system_clock() + SECONDS_A_POLL;
    do {
        wide->level_across = level_within(level, spec.grid.width);
        wide->level_down = level_within(level, spec.grid.height);
    } while (level-- > 0 && bytes_a_worker(wide) > budget_room(&spec.resources->budget) / 4);
    return wide;
}

void wide_free(Wide *wide)
{
    for (int i = 0; i < wide->hired; i++)
        budget_free(wide->workers[i].memory);
    budget_free(wide->results);
    free(wide);
}

static size_t words_a_tile(const Wide *wide)
{
    return (size_t)wide->rule->planes * PLANE_WORDS;
}

static bool make_room(Wide *wide, uint32_t count, Error *error)
{
    if (count <= wide->capacity)
        return true;
    budget_free(wide->results);
    count += wide->capacity ? count / 8 : 0;
    size_t each = words_a_tile(wide) * sizeof *wide->results + sizeof *wide->entries;
    wide->results =
        budget_allocate(&wide->map->world.spec.resources->budget, FOR_GROWTH, count * each, error);
    if (!wide->results)
        return false;
    wide->entries = (Entry *)(wide->results + count * words_a_tile(wide));
    wide->capacity = count;
    return true;
}

/* Returns how many workers there are for a step. Only the first may use the last of the memory. */
static int hire(Wide *wide, uint32_t count, Error *error)
{
    Resources *resources = wide->map->world.spec.resources;
    uint32_t worthwhile =
        wide->rule->traits.reach > SHORT_REACH / 2 ? count : count / TILES_A_WORKER;
    int wanted = (int)MIN(MIN(worthwhile, wide->districts), MAX_THREADS);
    wanted = MAX(MIN(wanted, pool_threads(resources->pool)), 1);
    for (size_t bytes = bytes_a_worker(wide); wide->hired < wanted; wide->hired++) {
        Worker *worker = &wide->workers[wide->hired];
        if ((wide->hired && bytes > budget_room(&resources->budget) / 4) ||
            !(worker->memory = budget_allocate(&resources->budget, FOR_GROWTH, bytes, error)))
            break;
        worker->sheet = sheet_new(&wide->rule->law, BLOCK_SIDE << wide->level_across,
                                  BLOCK_SIDE << wide->level_down, worker->memory);
    }
    return MIN(wanted, wide->hired);
}

static int compare_districts(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    return a->district_y != b->district_y
               ? (a->district_y > b->district_y) - (a->district_y < b->district_y)
               : (a->district_x > b->district_x) - (a->district_x < b->district_x);
}

static void form_districts(Wide *wide, uint32_t count)
{
    TileMap *map = wide->map;
    Entry *entries = wide->entries;
    for (uint32_t i = 0; i < count; i++) {
        const Tile *tile = &map->tiles[map->queue[i]];
        entries[i] = (Entry){tile->y >> wide->level_down, tile->x >> wide->level_across,
                             .index = map->queue[i]};
    }
    if (wide->level_across || wide->level_down)
        qsort(entries, count, sizeof *entries, compare_districts);
    wide->districts = 0;
    wide->claimed = 0;
    for (uint32_t i = 0; i < count; i++) {
        map->queue[i] = entries[i].index;
        if (!i || compare_districts(&entries[i - 1], &entries[i]))
            map->sorted[wide->districts++] = i;
    }
    map->sorted[wide->districts] = count;
}

static const Tile *tile_at(const Wide *wide, uint32_t place)
{
    return &wide->map->tiles[wide->entries[place].index];
}

typedef struct {
    const TileMap *map;
    const Worker *worker;
} Gathering;

static bool gather_piece(void *context, const Piece *piece)
{
    const TileMap *map = ((Gathering *)context)->map;
    const Worker *worker = ((Gathering *)context)->worker;
    const Rule *rule = map->world.spec.rule;
    uint32_t index =
        piece->is_void ? VOID_TILE : tile_map_find(map, piece_block_x(piece), piece_block_y(piece));
    ptrdiff_t stride = worker->sheet.stride;
    piece_unpack(piece, rule->isa, index == VOID_TILE ? NULL : tile_cells(map, &map->tiles[index]),
                 rule->planes,
                 worker->sheet.cells + (piece->top - worker->top) * stride +
                     (piece->left - worker->left),
                 stride);
    return true;
}

/* Fills the worker's sheet for the rows that are wanted of its tiles. */
static void gather(const Wide *wide, Worker *worker)
{
    const TileMap *map = wide->map;
    Area area = AREA_EMPTY;
    for (uint32_t place = worker->place; place < worker->end; place++) {
        const Tile *tile = tile_at(wide, place);
        Area rows = {0, bands_start(tile->wanted), tile_map_width(map, tile->x) - 1,
                     bands_end(tile->wanted) - 1};
        if (tile->wanted)
            area = area_union(area, area_move(rows, tile->x * BLOCK_SIDE, tile->y * BLOCK_SIDE));
    }
    if (area_is_empty(area))
        return;
    worker->left = area.left;
    worker->top = area.top;
    int margin = worker->sheet.margin;
    const Tile *first = tile_at(wide, worker->place);
    Area whole = {area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
    if (worker->end == worker->place + 1 && tile_map_has_plain_rim(map, first, margin))
        sheet_fill(&worker->sheet, first->views[map->phase], bands_start(first->wanted),
                   bands_end(first->wanted));
    else
        cover_area(map->world.spec.grid, whole, gather_piece, &(Gathering){map, worker});
    sheet_prepare(&worker->sheet, (int)tiles_along((int64_t)area_width(area)) * BLOCK_SIDE,
                  (int)area_height(area),
                  traits_background(&wide->rule->traits, map->world.generation));
}

static void advance_rows(const Wide *wide, const Worker *worker, int rows, uint64_t *result)
{
    const World *world = &wide->map->world;
    const Tile *tile = tile_at(wide, worker->place);
    int64_t x = tile->x * BLOCK_SIDE, y = tile->y * BLOCK_SIDE + worker->row;
    Strip strip = {(int)(x - worker->left),
                   (int)(y - worker->top),
                   worker->row,
                   rows,
                   .generation = world->generation,
                   .is_inverted = traits_background(&wide->rule->traits, world->generation + 1)};
    cover_place_strip(world->spec.grid, x, y, &strip);
    sheet_advance(&worker->sheet, &strip, result);
}

/* The rows that are not wanted stay what they were a generation ago. */
static void advance_some(Wide *wide, Worker *worker)
{
    const TileMap *map = wide->map;
    const Tile *tile = tile_at(wide, worker->place);
    uint64_t *result = wide->results + worker->place * words_a_tile(wide);
    if (!worker->row && tile->wanted != UINT16_MAX)
        memcpy(result, body_cells(tile->body, wide->rule->planes, !map->phase),
               words_a_tile(wide) * sizeof *result);
    for (unsigned left; (left = tile->wanted >> worker->row / BAND_SIDE);) {
        int rows = bands_start(~(left >> __builtin_ctz(left)));
        bool is_slow = wide->rule->traits.reach > SHORT_REACH;
        rows = is_slow ? MIN(rows, FEW_ROWS) : rows;
        worker->row += bands_start(left);
        advance_rows(wide, worker, rows, result);
        worker->row += rows;
        if (is_slow)
            return;
    }
    if (tile->ragged)
        ragged_trim(map, tile, result);
    wide->entries[worker->place++].stir = stir_of_step(map, tile, result);
    worker->row = 0;
}

static bool claim_district(Wide *wide, Worker *worker)
{
    uint32_t district = wide->claimed++;
    if (district >= wide->districts)
        return false;
    worker->place = wide->map->sorted[district];
    worker->end = wide->map->sorted[district + 1];
    gather(wide, worker);
    return true;
}

static void work(void *context, size_t begin, size_t end)
{
    Wide *wide = context;
    for (size_t i = begin; i < end; i++) {
        Worker worker = wide->workers[i]; /* a copy shares no cache line with the others */
        while (worker.place < worker.end || claim_district(wide, &worker)) {
            advance_some(wide, &worker);
            if ((worker.row || worker.place == worker.end) && system_clock() > wide->deadline)
                break;
        }
        wide->workers[i] = worker;
    }
}

static bool is_done(const Wide *wide, int workers)
{
    for (int i = 0; i < workers; i++)
        if (wide->workers[i].place < wide->workers[i].end)
            return false;
    return wide->claimed >= wide->districts;
}

static void commit(void *context, size_t begin, size_t end)
{
    Wide *wide = context;
    step_adopt(&wide->step, wide->map->queue + begin, end - begin,
               wide->results + begin * words_a_tile(wide));
    for (size_t i = begin; i < end; i++)
        stir_leave(wide->map, wide->entries[i].index, wide->entries[i].stir);
}

bool wide_step(Wide *wide, uint32_t count, double progress, Task *task)
{
    TileMap *map = wide->map;
    Pool *pool = map->world.spec.resources->pool;
    for (uint32_t i = 0; i < count; i++)
        map->awake[map->queue[i]] = true;
    if (!make_room(wide, count, &task->error))
        return false;
    form_districts(wide, count);
    int workers = hire(wide, count, &task->error);
    if (!workers)
        return false;
    while (!is_done(wide, workers)) {
        if (system_clock() > wide->deadline) {
            if (!task_poll(task, progress))
                return false;
            wide->deadline = system_clock() + SECONDS_A_POLL;
        }
        pool_run(pool, (size_t)workers, 1, work, wide);
    }
    step_plan(&wide->step, map, 0, 1);
    pool_run(pool, count, TILES_A_COMMIT, commit, wide);
    map->world.births += wide->step.births;
    return true;
}
