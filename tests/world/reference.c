#include "tests/world/reference.h"

#include "core/world/pen.h"

#include <stdlib.h>

static size_t size_of(const Reference *reference)
{
    return area_width(reference->area) * area_height(reference->area);
}

static size_t index_of(const Reference *reference, int64_t x, int64_t y)
{
    Area area = reference->area;
    return (size_t)(y - area.top) * area_width(area) + (size_t)(x - area.left);
}

Reference reference_new(const Rule *rule, Grid grid, int reach)
{
    Grid cut = {grid.width ? grid.width : 2 * (int64_t)reach,
                grid.height ? grid.height : 2 * (int64_t)reach, .wraps = false};
    Reference reference = {rule, grid, .area = grid_area(cut)};
    reference.cells = calloc(size_of(&reference), sizeof *reference.cells);
    reference.ages = calloc(size_of(&reference), sizeof *reference.ages);
    return reference;
}

void reference_free(Reference *reference)
{
    free(reference->cells);
    free(reference->ages);
}

static uint8_t state_at(const Reference *reference, int64_t x, int64_t y)
{
    Area area = reference->area;
    int64_t column = x - area.left, row = y - area.top;
    if (grid_has_seams(reference->grid) && grid_cross_edge(reference->grid, &column, &row))
        return state_at(reference, area.left + column, area.top + row);
    if (reference->grid.wraps && reference->grid.width)
        x = area.left + modulo(column, reference->grid.width);
    if (reference->grid.wraps && reference->grid.height)
        y = area.top + modulo(row, reference->grid.height);
    bool is_inside = x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
    return is_inside
               ? reference->cells[(y - area.top) * (area.right - area.left + 1) + x - area.left]
               : 0;
}

/* The true states, with the rule's reach on every side. */
static uint8_t *pad(const Reference *reference, int reach)
{
    Area area = reference->area;
    size_t margin = 2 * (size_t)reach, i = 0;
    uint8_t *padded = malloc((area_width(area) + margin) * (area_height(area) + margin));
    bool background = traits_background(&reference->rule->traits, reference->generation);
    for (int64_t y = area.top - reach; y <= area.bottom + reach; y++)
        for (int64_t x = area.left - reach; x <= area.right + reach; x++)
            padded[i++] = state_at(reference, x, y) ^ background;
    return padded;
}

static uint8_t next_state(const Reference *reference, Query at)
{
    const Rule *rule = reference->rule;
    if (rule->definition.next) {
        uint8_t around[9];
        for (int k = 0; k < 9; k++)
            around[k] = at.self[(k / 3 - 1) * at.stride + k % 3 - 1];
        return rule->definition.next(around, rule->definition.data);
    }
    if (rule->definition.update)
        return rule_answer(rule, at).states[0];
    int64_t right = (at.x + at.generation) & 1, down = (at.y + at.generation) & 1;
    Query corner = {at.self - down * at.stride - right, at.stride, at.x - right, at.y - down,
                    at.generation};
    grid_wrap(reference->grid, &corner.x, &corner.y);
    return rule_answer(rule, corner).states[2 * down + right];
}

void reference_step(Reference *reference)
{
    const Traits *traits = &reference->rule->traits;
    Area area = reference->area;
    ptrdiff_t reach = traits->reach, stride = (ptrdiff_t)area_width(area) + 2 * reach;
    uint8_t *padded = pad(reference, traits->reach), *next = malloc(size_of(reference));
    size_t i = 0;
    for (int64_t y = area.top; y <= area.bottom; y++)
        for (int64_t x = area.left; x <= area.right; x++, i++) {
            const uint8_t *self = padded + (y - area.top + reach) * stride + x - area.left + reach;
            next[i] = next_state(reference, (Query){self, stride, x, y, reference->generation}) ^
                      traits_background(traits, reference->generation + 1);
            reference->stats.births += next[i] && !reference->cells[i];
            reference->stats.deaths += !next[i] && reference->cells[i];
            reference->ages[i] = next[i] ? reference->ages[i] + 1 : 0;
        }
    free(reference->cells);
    free(padded);
    reference->cells = next;
    reference->generation++;
}

void reference_scatter(Reference *reference, World *world, Area area, int percent, uint64_t *random)
{
    Pen pen;
    pen_begin(&pen, world);
    bool drawn = true;
    for (int64_t y = area.top; y <= area.bottom; y++)
        for (int64_t x = area.left; x <= area.right; x++) {
            uint8_t state =
                (uint8_t)(1 + random_next(random) % (uint64_t)(reference->rule->states - 1));
            state = random_next(random) % 100 < (uint64_t)percent ? state : 0;
            drawn = drawn && pen_run(&pen, x, y, 1, state, &task.error);
            if (area_contains(reference->area, x, y) &&
                reference->cells[index_of(reference, x, y)] != state) {
                reference->cells[index_of(reference, x, y)] = state;
                reference->ages[index_of(reference, x, y)] = 0;
            }
        }
    assert_ok(pen_end(&pen, drawn, &task.error));
}

typedef struct {
    const Reference *reference;
    int64_t round;
    int wrong_states, wrong_ages;
} Comparison;

static bool compare_patch(void *context, const Patch *patch)
{
    Comparison *comparison = context;
    const Reference *reference = comparison->reference;
    for (int y = 0; y < BLOCK_SIDE; y++)
        for (int x = 0; x < BLOCK_SIDE; x++) {
            uint8_t state = block_state(patch->cells, patch->planes, x, y);
            bool is_inside = area_contains(reference->area, patch->x + x, patch->y + y);
            size_t i = is_inside ? index_of(reference, patch->x + x, patch->y + y) : 0;
            comparison->wrong_states += state != (is_inside ? reference->cells[i] : 0);
            comparison->wrong_ages +=
                state && patch->stamps &&
                comparison->round - patch_stamp(patch, x, y) != reference->ages[i];
        }
    return true;
}

void reference_compare(const Reference *reference, const World *world)
{
    Comparison comparison = {reference, world_generation(world), 0, 0};
    world_visit(world, &(Visit){grid_area(reference->grid), true, 0, compare_patch, &comparison});
    ck_assert_int_eq(comparison.wrong_states, 0);
    ck_assert_int_eq(comparison.wrong_ages, 0);

    CellCounts counts = counts_of(world);
    Area bounds = AREA_EMPTY;
    int64_t oldest = 0, miscounted = 0;
    for (size_t i = 0; i < size_of(reference); i++) {
        if (!reference->cells[i])
            continue;
        int64_t x = reference->area.left + (int64_t)(i % area_width(reference->area));
        int64_t y = reference->area.top + (int64_t)(i / area_width(reference->area));
        bounds = area_union(bounds, (Area){x, y, x, y});
        oldest = MAX(oldest, reference->ages[i]);
        counts.states[reference->cells[i]]--;
    }
    for (int state = 0; state < MAX_STATES; state++)
        miscounted += counts.states[state] != 0;
    ck_assert_int_eq(miscounted, 0);
    ck_assert_mem_eq(&counts.bounds, &bounds, sizeof bounds);
    if (!world_spec(world).stats)
        return;
    WorldStats stats = world_stats(world);
    ck_assert_ldouble_eq(stats.births, reference->stats.births);
    ck_assert_ldouble_eq(stats.deaths, reference->stats.deaths);
    ck_assert_int_eq(stats.oldest, oldest);
}
