#include "core/analysis/naming.h"

#include "core/base/basics.h"
#include "core/base/str.h"
#include "core/pattern/apgcode.h"

#include <inttypes.h>

enum { MAX_TRIED_CELLS = 100000 };
enum { MAX_NAMED_SIDE = 160, MAX_STRIPS = MAX_NAMED_SIDE / APG_STRIP_ROWS };

/* A code that is being written. Its length goes on counting when it no longer fits. */
typedef struct {
    char text[sizeof(CellCode)];
    size_t length;
} Code;

static void put(Code *code, char c)
{
    if (code->length < sizeof code->text - 1)
        code->text[code->length] = c;
    code->length++;
}

static void put_gap(Code *code, int columns)
{
    for (; columns > 3; columns -= MIN(columns, 39)) {
        put(code, 'y');
        put(code, APG_DIGITS[MIN(columns, 39) - 4]);
    }
    if (columns)
        put(code, "0wx"[columns - 1]);
}

/* A phase in one orientation. */
typedef struct {
    const Cells *phase;
    Orientation way;
    Area bounds;
} Pose;

/* Counting from the first cell keeps the numbers small, wherever on the plane the object is. */
static Cell posed_cell(const Pose *pose, size_t index)
{
    const Cell *cells = pose->phase->items;
    int64_t x = cells[index].x - cells->x, y = cells[index].y - cells->y;
    Orientation way = pose->way;
    return (Cell){way.xx * x + way.xy * y, way.yx * x + way.yy * y, cells[index].state};
}

static Pose pose_of(const Cells *phase, Orientation way)
{
    Pose pose = {phase, way, AREA_EMPTY};
    for (size_t i = 0; i < phase->count; i++) {
        Cell cell = posed_cell(&pose, i);
        Area box = pose.bounds;
        pose.bounds = (Area){MIN(box.left, cell.x), MIN(box.top, cell.y), MAX(box.right, cell.x),
                             MAX(box.bottom, cell.y)};
    }
    return pose;
}

/* Moves the corner of its bounds back to a place that is as (0, 0) is in generation 0. A rule to
 * which that matters has no other orientation than the identity. */
static void align(Pose *pose, int64_t stagger, int place_period)
{
    if (!pose->phase->count)
        return;
    Cell first = pose->phase->items[0];
    pose->bounds.left -= modulo(first.x + pose->bounds.left - stagger, place_period);
    pose->bounds.top -= modulo(first.y + pose->bounds.top - stagger, place_period);
}

static bool is_within(Area bounds, uint64_t side)
{
    return MAX(area_width(bounds), area_height(bounds)) <= side;
}

static void put_layer(Code *code, const Pose *pose, unsigned state_bits)
{
    uint8_t strips[MAX_STRIPS][MAX_NAMED_SIDE] = {{0}};
    int last_strip = 0, width = (int)area_width(pose->bounds);
    for (size_t i = 0; i < pose->phase->count; i++) {
        Cell cell = posed_cell(pose, i);
        int column = (int)(cell.x - pose->bounds.left), row = (int)(cell.y - pose->bounds.top);
        if (!(cell.state & state_bits))
            continue;
        strips[row / APG_STRIP_ROWS][column] |= (uint8_t)(1 << row % APG_STRIP_ROWS);
        last_strip = MAX(last_strip, row / APG_STRIP_ROWS);
    }
    for (int strip = 0; strip <= last_strip; strip++) {
        if (strip)
            put(code, 'z');
        for (int column = 0, gap = 0; column < width; column++, gap++)
            if (strips[strip][column]) {
                put_gap(code, gap);
                put(code, APG_DIGITS[strips[strip][column]]);
                gap = -1;
            }
    }
}

/* Empty if it does not fit. */
static Code code_of(const Pose *pose, const Rule *rule)
{
    Code code = {.length = 0};
    int layers = rule->has_species ? 1 : traits_live_planes(&rule->traits, rule->planes);
    for (int layer = 0; layer < layers && is_within(pose->bounds, MAX_NAMED_SIDE); layer++) {
        if (layer)
            put(&code, '_');
        put_layer(&code, pose, rule->has_species ? MAX_STATES - 1 : 1U << layer);
    }
    if (code.length >= sizeof code.text)
        code.length = 0;
    while (code.length && code.text[code.length - 1] == '_')
        code.length--;
    code.text[code.length] = '\0';
    return code;
}

static bool is_better(const char *code, const char *than)
{
    size_t length = strlen(code), other = strlen(than);
    return length && (!other || length < other || (length == other && strcmp(code, than) < 0));
}

/* The same for phases that differ only in their place and their states. */
static uint64_t shape_of(const Cells *phase)
{
    uint64_t digest = 0;
    for (const Cell *cell = phase->items; cell < phase->items + phase->count; cell++)
        digest += scramble(scramble((uint64_t)cell->x - (uint64_t)phase->items->x + 1) +
                           (uint64_t)cell->y - (uint64_t)phase->items->y);
    return digest;
}

void naming_add_phase(Naming *naming, const Cells *phase)
{
    const Rule *rule = naming->spec.rule;
    uint64_t digest = cells_digest(phase, 0, 0);
    naming->first_digest = naming->phases ? naming->first_digest : digest;
    naming->has_changed |= digest != naming->first_digest;
    /* Species may take longer to come round than the shape, which is all that the code holds. */
    if (rule->has_species && naming->phases)
        naming->has_come_round |= shape_of(phase) == naming->first_shape;
    else if (rule->has_species)
        naming->first_shape = shape_of(phase);
    if (naming->has_come_round)
        return;
    int64_t time = (naming->generation + naming->phases++) % rule->traits.period;
    naming->population = phase->count;
    /* On the hexagonal lattice, a turn can halve a side. */
    if (!is_within(cells_bounds(phase), (uint64_t)2 * MAX_NAMED_SIDE) ||
        (time && !rule->traits.is_staggered))
        return;
    for (int i = 0; i < rule->traits.symmetry_count; i++) {
        Pose pose = pose_of(phase, rule->traits.symmetries[i]);
        align(&pose, time, rule->traits.place_period);
        Code code = code_of(&pose, rule);
        if (is_better(code.text, naming->best[i].text))
            memcpy(naming->best[i].text, code.text, code.length + 1);
    }
}

static bool draw_cell(void *cells, int64_t x, int64_t y, uint8_t state)
{
    Error ignored;
    return cells_add(cells, (Cell){x, y, state}, &ignored);
}

static World *world_of_code(WorldSpec like, const CellCode *code, Error *error)
{
    Cells cells = {0};
    World *world = NULL;
    if (apgcode_draw(code->text, draw_cell, &cells) || fail_memory(error))
        world = cells_to_world(&cells, (WorldSpec){like.resources, .rule = like.rule}, 0, error);
    cells_free(&cells);
    return world;
}

/* What does not come back may explode instead, so it is played only until it is too large. */
static bool play_period(World *world, int64_t period, Task *task)
{
    enum { STINT = 64 };
    for (CellCounts counts; period > 0; period -= STINT) {
        if (!world_advance(world, MIN(period, STINT), task) ||
            !world_count(world, &counts, &task->error))
            return false;
        if (counts.alive > MAX_TRIED_CELLS)
            break;
    }
    return true;
}

/* Plays a code for one period, to see whether it comes back. */
static bool try_out(const Naming *naming, const CellCode *code, bool *works, Task *task)
{
    Cells before = {0}, after = {0};
    int64_t dx, dy;
    World *world = world_of_code(naming->spec, code, &task->error);
    bool is_tried = world && cells_of_world(&before, world, &task->error) &&
                    play_period(world, naming->phases, task) &&
                    cells_of_world(&after, world, &task->error);
    *works = is_tried && cells_match(&before, &after, (Grid){0}, &dx, &dy);
    cells_free(&before);
    cells_free(&after);
    world_free(world);
    return is_tried;
}

static CellCode *best_code(Naming *naming)
{
    CellCode *best = naming->best;
    for (int i = 1; i < naming->spec.rule->traits.symmetry_count; i++)
        best = is_better(naming->best[i].text, best->text) ? &naming->best[i] : best;
    return best;
}

/* A code must stand for its object on an empty plane. It may not, if the object leans on an edge or
 * a wall, or depends on an exception to a symmetry that the rule's sample has missed. */
static bool discard_false_codes(Naming *naming, Task *task)
{
    const Traits *traits = &naming->spec.rule->traits;
    if (!traits_allow_naming(traits) ||
        (!traits->is_sampled && grid_is_unbounded(naming->spec.grid)))
        return true;
    for (CellCode *best; (best = best_code(naming))->text[0]; best->text[0] = '\0') {
        bool works;
        if (!try_out(naming, best, &works, task))
            return false;
        if (works)
            break;
    }
    return true;
}

bool naming_finish(Naming *naming, bool moves, char code[APGCODE_SIZE], Task *task)
{
    if (!discard_false_codes(naming, task))
        return false;
    const char *cells = best_code(naming)->text;
    bool is_still = (naming->phases == 1 || !naming->has_changed) && !moves;
    const char *kind = moves ? "q" : is_still ? "s" : "p";
    int64_t number = is_still ? (int64_t)naming->population : naming->phases;
    if (*cells)
        str_format(code, APGCODE_SIZE, "x%s%" PRId64 "_%s", kind, number, cells);
    else
        str_format(code, APGCODE_SIZE, "ov_%s%" PRId64, kind, number);
    return true;
}

bool naming_of_object(const Object *object, WorldSpec spec, int64_t generation,
                      char code[APGCODE_SIZE], Task *task)
{
    Naming naming = {spec, .generation = generation};
    for (int64_t phase = 0; phase < object->period; phase++)
        naming_add_phase(&naming, &object->phases[phase]);
    return naming_finish(&naming, object_moves(object), code, task);
}

CellCode naming_of_shape(const Cells *cells, WorldSpec spec)
{
    Naming naming = {.spec = spec};
    naming_add_phase(&naming, cells);
    return *best_code(&naming);
}
