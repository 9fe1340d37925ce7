#include "core/world/probe.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/world/cover.h"

#include <stdlib.h>

/* A picture is foretold only under a rule of up to this reach. */
enum { MAX_PICTURED_REACH = 32 };

typedef struct {
    int64_t x, y, stamp;
    uint8_t state;
} Reading;

static bool read_cell(void *context, const Patch *patch)
{
    Reading *reading = context;
    int x = (int)(reading->x - patch->x), y = (int)(reading->y - patch->y);
    reading->state = block_state(patch->cells, patch->planes, x, y);
    reading->stamp = patch_stamp(patch, x, y);
    return true;
}

typedef struct {
    const World *world;
    Area area; /* from the grid's origin */
    uint8_t *cells;
    ptrdiff_t stride;
    const Piece *piece;
} Copying;

static void unpack(const Copying *copying, const uint64_t *block)
{
    const Piece *piece = copying->piece;
    const Rule *rule = world_spec(copying->world).rule;
    piece_unpack(piece, rule->isa, block, rule->planes,
                 copying->cells + (piece->top - copying->area.top) * copying->stride +
                     (piece->left - copying->area.left),
                 copying->stride);
}

static bool copy_block(void *context, const Patch *patch)
{
    unpack(context, patch->cells);
    return false;
}

static bool copy_piece(void *context, const Piece *piece)
{
    Copying *copying = context;
    Grid grid = world_spec(copying->world).grid;
    int64_t x = grid_origin_x(grid) + piece->image.x, y = grid_origin_y(grid) + piece->image.y;
    copying->piece = piece;
    if (piece->is_void ||
        world_visit(copying->world, &(Visit){{x, y, x, y}, .found = copy_block, copying}))
        unpack(copying, NULL);
    return true;
}

/* Copies an area and a margin around it, as in piece_unpack. `cells` is for the area's corner. */
static void copy_cells(const World *world, Area area, int margin, uint8_t *cells, ptrdiff_t stride)
{
    Area whole = {area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
    Copying copying = {world, whole, .stride = stride};
    copying.cells = cells - margin * (stride + 1);
    cover_area(world_spec(world).grid, whole, copy_piece, &copying);
}

/* The square around a cell that rule_foretell takes, for the caller to free. */
static uint8_t *copy_square(const World *world, int64_t x, int64_t y)
{
    WorldSpec spec = world_spec(world);
    int reach = spec.rule->traits.reach;
    size_t side = 2 * (size_t)reach + 1, stride = side + UNPACK_SLACK;
    uint8_t *square = malloc(side * stride);
    if (!square)
        return NULL;
    Area cell = area_move((Area){x, y, x, y}, -grid_origin_x(spec.grid), -grid_origin_y(spec.grid));
    copy_cells(world, cell, reach, square + (size_t)reach * (stride + 1), (ptrdiff_t)stride);
    for (size_t row = 1; row < side; row++)
        memmove(square + row * side, square + row * stride, side);
    return square;
}

static bool counts(const Rule *rule, Query at, int dx, int dy)
{
    const Weights *weights = &rule->law.weights;
    if (rule->law.has_weights)
        return weights_at(weights, weights_index(weights, at.x, at.y), dx, dy) != 0;
    if (rule->traits.is_block)
        return (!dx || dx == ((at.x ^ at.generation) & 1 ? -1 : 1)) &&
               (!dy || dy == ((at.y ^ at.generation) & 1 ? -1 : 1));
    if (rule->counting.ignores_corners)
        return !dx || !dy;
    return rule->traits.lattice == LATTICE_SQUARE || abs(dx - dy) <= rule->traits.range;
}

static void look_around(Probe *probe, const Rule *rule, Query at)
{
    for (int dy = -probe->range; dy <= probe->range; dy++)
        for (int dx = -probe->range; dx <= probe->range; dx++) {
            uint8_t state = at.self[dy * at.stride + dx];
            bool does_count = counts(rule, at, dx, dy);
            probe->neighbours +=
                (dx || dy) && does_count && counting_takes(&rule->counting, &rule->traits, state);
            if (MAX(abs(dx), abs(dy)) > PROBE_RANGE)
                continue;
            probe->around[PROBE_RANGE + dy][PROBE_RANGE + dx] = state;
            probe->counts[PROBE_RANGE + dy][PROBE_RANGE + dx] = does_count;
        }
    probe->shown = MIN(probe->range, PROBE_RANGE);
    /* A family of 3 x 3 rules weighs its neighbours only to tell them apart. */
    probe->has_sum = rule->law.has_weights && !(rule->member.rule && rule->traits.is_plain);
    probe->sum = probe->has_sum ? rule_answer(rule, at).sum : 0;
    probe->total = rule->law.weights.total;
}

/* A block that starts before the first column or row of a torus starts in its last. */
static int64_t as_its_block_has_it(const World *world, int64_t position, int64_t origin,
                                   int64_t side)
{
    WorldSpec spec = world_spec(world);
    bool is_across = spec.rule->traits.is_block && spec.grid.wraps && position == origin &&
                     (position ^ world_generation(world)) & 1;
    return is_across ? position + side : position;
}

Probe probe_cell(const World *world, int64_t x, int64_t y)
{
    WorldSpec spec = world_spec(world);
    Reading self = {.x = x, .y = y};
    world_visit(world, &(Visit){{x, y, x, y}, true, 0, read_cell, &self});
    Probe probe = {x,
                   y,
                   self.state,
                   self.state,
                   .age = spec.stats ? world_round(world) - self.stamp : -1,
                   .range = spec.rule->traits.range};
    uint8_t *square = copy_square(world, x, y);
    if (!square)
        return probe;
    int side = 2 * spec.rule->traits.reach + 1;
    Query at = {square + side * side / 2, side,
                as_its_block_has_it(world, x, grid_origin_x(spec.grid), spec.grid.width),
                as_its_block_has_it(world, y, grid_origin_y(spec.grid), spec.grid.height),
                world_generation(world)};
    probe.next = rule_foretell(spec.rule, square, at.x, at.y, at.generation);
    look_around(&probe, spec.rule, at);
    free(square);
    return probe;
}

void probe_describe(const Rule *rule, Probe cell, char *text, size_t size)
{
    bool is_alive = traits_is_alive(&rule->traits, cell.state);
    bool will_live = traits_is_alive(&rule->traits, cell.next);
    const char *next = rule->state_names[cell.next];
    str_copy(text, size, cell.state ? rule->state_names[cell.state] : "Empty");
    /* An age runs on through a trace, so it says nothing of a life. */
    if (cell.state && cell.age >= 0 && !rule->traits.has_traces)
        str_append(text, size, ", %s round%s old", number_grouped(cell.age).text,
                   cell.age == 1 ? "" : "s");
    str_append(text, size, " · %d live neighbour%s · ", cell.neighbours,
               cell.neighbours == 1 ? "" : "s");
    if (cell.next == cell.state)
        str_append(text, size, "%s",
                   is_alive     ? "survives"
                   : cell.state ? "stays as it is"
                                : "stays empty");
    else if (is_alive == will_live)
        str_append(text, size, "will become %s", next);
    else if (is_alive)
        str_append(text, size, "will die");
    else if (rule->states == 2 || rule->traits.has_traces)
        str_append(text, size, "will be born");
    else
        str_append(text, size, "will be born as %s", next);
}

static void foretell_by_cells(const World *world, Viewport viewport, Sample *samples)
{
    WorldSpec spec = world_spec(world);
    Area grid = grid_area(spec.grid),
         inner = {grid.left + 1, grid.top + 1, grid.right - 1, grid.bottom - 1};
    for (int i = 0; i < viewport.width * viewport.height; i++) {
        int column = i % viewport.width, row = i / viewport.width;
        int64_t x = grid_origin_x(spec.grid) + viewport.column + column,
                y = grid_origin_y(spec.grid) + viewport.row + row;
        if (!column || !row || column + 1 == viewport.width || row + 1 == viewport.height ||
            !area_contains(grid, x, y))
            continue;
        uint8_t cells[9], any = 0;
        for (int k = 0; k < 9; k++)
            any |= cells[k] = samples[i + (k / 3 - 1) * viewport.width + k % 3 - 1].state;
        if (!area_contains(inner, x, y))
            samples[i].next = probe_cell(world, x, y).next;
        else if (any || spec.rule->traits.fills_void)
            samples[i].next = rule_next(spec.rule, cells);
    }
}

/* For an area of the grid, from its origin, that is no larger than a block. */
static void foretell_area(const World *world, const Sheet *sheet, Area area, Sample *samples,
                          int stride)
{
    const Rule *rule = world_spec(world).rule;
    int64_t generation = world_generation(world);
    int width = (int)area_width(area), height = (int)area_height(area);
    Strip strip = {.rows = height + (-height & (SUM_ROWS - 1)),
                   .generation = generation,
                   .is_inverted = traits_background(&rule->traits, generation + 1)};
    Block next;
    cover_place_strip(world_spec(world).grid, area.left, area.top, &strip);
    copy_cells(world, area, sheet->margin, sheet->cells, sheet->stride);
    sheet_prepare(sheet, BLOCK_SIDE, strip.rows, traits_background(&rule->traits, generation));
    sheet_advance(sheet, &strip, next.words);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            samples[y * stride + x].next = block_state(next.words, rule->planes, x, y);
}

static void foretell_on_sheet(const World *world, Viewport viewport, Sample *samples)
{
    WorldSpec spec = world_spec(world);
    Error ignored;
    void *memory = budget_allocate(&spec.resources->budget, FOR_ANYTHING,
                                   sheet_bytes(&spec.rule->law, BLOCK_SIDE, BLOCK_SIDE), &ignored);
    if (!memory)
        return;
    Sheet sheet = sheet_new(&spec.rule->law, BLOCK_SIDE, BLOCK_SIDE, memory);
    Area shown = area_intersect(
        area_move(grid_area(spec.grid), -grid_origin_x(spec.grid), -grid_origin_y(spec.grid)),
        area_move((Area){0, 0, viewport.width - 1, viewport.height - 1}, viewport.column,
                  viewport.row));
    for (int64_t y = shown.top; y <= shown.bottom; y += BLOCK_SIDE)
        for (int64_t x = shown.left; x <= shown.right; x += BLOCK_SIDE)
            foretell_area(
                world, &sheet,
                area_intersect(shown, (Area){x, y, x + BLOCK_SIDE - 1, y + BLOCK_SIDE - 1}),
                samples + (y - viewport.row) * viewport.width + (x - viewport.column),
                viewport.width);
    budget_free(memory);
}

bool probe_can_picture(const Rule *rule)
{
    return rule->traits.reach <= MAX_PICTURED_REACH;
}

void probe_next_states(const World *world, Viewport viewport, Sample *samples)
{
    const Rule *rule = world_spec(world).rule;
    for (int i = 0; i < viewport.width * viewport.height; i++)
        samples[i].next = samples[i].state;
    if (rule->traits.is_plain && rule->traits.background == BACKDROP_NONE)
        foretell_by_cells(world, viewport, samples);
    else if (probe_can_picture(rule))
        foretell_on_sheet(world, viewport, samples);
}
