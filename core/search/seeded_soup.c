#include "core/search/seeded_soup.h"

#include "core/analysis/cells_text.h"
#include "core/base/str.h"
#include "core/search/sha256.h"

enum { SIDE = 16 };

/* With a shift of 0 the axis runs through cells, and with -1 between them. */
#define FLIP_X(shift)           \
    {                           \
        {-1, 0, 0, 1}, shift, 0 \
    }
#define FLIP_Y(shift)           \
    {                           \
        {1, 0, 0, -1}, 0, shift \
    }
#define HALF_TURN(dx, dy)      \
    {                          \
        {-1, 0, 0, -1}, dx, dy \
    }
#define QUARTER_TURN(shift)     \
    {                           \
        {0, 1, -1, 0}, 0, shift \
    }
#define DIAGONAL           \
    {                      \
        {0, 1, 1, 0}, 0, 0 \
    }

const SoupSymmetry soup_symmetries[] = {
    {"C1", .words = "None"},
    {"C2_1", "Half turn about a cell", {HALF_TURN(0, 0)}},
    {"C2_2", "Half turn about an edge", {HALF_TURN(0, -1)}},
    {"C2_4", "Half turn about a corner", {HALF_TURN(-1, -1)}},
    {"C4_1", "Quarter turn about a cell", {QUARTER_TURN(0)}},
    {"C4_4", "Quarter turn about a corner", {QUARTER_TURN(-1)}},
    {"D2_+1", "A mirror through cells", {FLIP_Y(0)}},
    {"D2_+2", "A mirror between cells", {FLIP_Y(-1)}},
    {"D2_x", "A diagonal mirror", {DIAGONAL}},
    {"D4_+1", "Two mirrors, at a cell", {FLIP_Y(0), FLIP_X(0)}},
    {"D4_+2", "Two mirrors, at an edge", {FLIP_Y(0), FLIP_X(-1)}},
    {"D4_+4", "Two mirrors, at a corner", {FLIP_Y(-1), FLIP_X(-1)}},
    {"D4_x1", "Two diagonals, at a cell", {DIAGONAL, HALF_TURN(0, 0)}},
    {"D4_x4", "Two diagonals, at a corner", {DIAGONAL, HALF_TURN(-1, -1)}},
    {"D8_1", "Eightfold, about a cell", {DIAGONAL, QUARTER_TURN(0)}},
    {"D8_4", "Eightfold, about a corner", {DIAGONAL, QUARTER_TURN(-1)}},
    {0},
};

const SoupSymmetry *soup_symmetry_find(const char *name, Error *error)
{
    char names[160] = "";
    for (const SoupSymmetry *it = soup_symmetries; it->name; it++) {
        if (str_equal_nocase(name, it->name))
            return it;
        str_append(names, sizeof names, "%s%s", *names ? ", " : "", it->name);
    }
    error_set(error, "there is no symmetry \"%s\"; there are %s", name, names);
    return NULL;
}

static bool is_motion(Motion motion)
{
    return motion.way.xx || motion.way.xy;
}

bool soup_symmetry_suits(const SoupSymmetry *symmetry, const Traits *traits)
{
    int missing = is_motion(symmetry->motions[0]) + is_motion(symmetry->motions[1]);
    for (int i = 0; i < 2 * traits->symmetry_count; i++)
        missing -= memcmp(&traits->symmetries[i / 2], &symmetry->motions[i % 2].way,
                          sizeof(Orientation)) == 0;
    return missing == 0;
}

static Cell move(Cell cell, Motion by)
{
    return (Cell){by.way.xx * cell.x + by.way.xy * cell.y + by.dx,
                  by.way.yx * cell.x + by.way.yy * cell.y + by.dy, 1};
}

/* From -SIDE to SIDE - 1 each way, a word a row. */
static void set_with_images(uint32_t rows[2 * SIDE], Cell cell, const SoupSymmetry *symmetry)
{
    uint32_t bit = UINT32_C(1) << (cell.x + SIDE);
    if (rows[cell.y + SIDE] & bit)
        return;
    rows[cell.y + SIDE] |= bit;
    for (int i = 0; i < 2 && is_motion(symmetry->motions[i]); i++)
        set_with_images(rows, move(cell, symmetry->motions[i]), symmetry);
}

/* A diagonal mirror fills the square from its upper half. Where there are only the two diagonals,
 * the lower half is turned into the next quarter, which would otherwise be empty. */
static void sow(uint32_t rows[2 * SIDE], Cell cell, const SoupSymmetry *symmetry)
{
    const Motion *motions = symmetry->motions;
    bool has_diagonal = motions[0].way.xy == 1 && motions[0].way.yx == 1;
    if (!has_diagonal || cell.x >= cell.y)
        set_with_images(rows, cell, symmetry);
    if (has_diagonal && cell.x <= cell.y && motions[1].way.xx)
        set_with_images(rows, move(cell, (Motion)QUARTER_TURN(motions[1].dy)), symmetry);
}

static void centre(Cells *cells, Grid grid)
{
    Area bounds = cells_bounds(cells);
    for (Cell *cell = cells->items; cell < cells->items + cells->count; cell++) {
        cell->x -= grid.width ? bounds.left + (int64_t)area_width(bounds) / 2 : 0;
        cell->y -= grid.height ? bounds.top + (int64_t)area_height(bounds) / 2 : 0;
    }
}

bool seeded_soup(Cells *cells, const char *seed, const SoupSymmetry *symmetry, Grid grid,
                 Error *error)
{
    uint8_t digest[SHA256_BYTES];
    uint32_t rows[2 * SIDE] = {0};
    if (!sha256_of_text(seed, digest))
        return fail(error, "the system cannot work out a SHA-256");
    for (int i = 0; i < SHA256_BYTES; i++)
        for (unsigned bits = digest[i]; bits; bits &= bits - 1)
            sow(rows, (Cell){8 * (i % 2) + 7 - __builtin_ctz(bits), i / 2, 1}, symmetry);
    cells->count = 0;
    for (int y = 0; y < 2 * SIDE; y++)
        for (uint32_t row = rows[y]; row; row &= row - 1)
            if (!cells_add(cells, (Cell){__builtin_ctz(row) - SIDE, y - SIDE, 1}, error))
                return false;
    if (!grid_is_unbounded(grid))
        centre(cells, grid);
    return true;
}

char *seeded_soup_text(const char *seed, const SoupSymmetry *symmetry, WorldSpec spec, Task *task)
{
    char name[SEED_SIZE + 8], comment[SEED_SIZE + 64];
    str_format(name, sizeof name, "Soup %s", seed);
    str_format(comment, sizeof comment, "The soup of the seed %s, with the symmetry %s.", seed,
               symmetry->name);
    Cells cells = {0};
    char *text = seeded_soup(&cells, seed, symmetry, spec.grid, &task->error)
                     ? cells_text(&cells, spec, 0, name, (const char *[]){comment, NULL}, task)
                     : NULL;
    Area bounds = cells_bounds(&cells);
    if (text && !area_equal(area_intersect(bounds, grid_area(spec.grid)), bounds))
        task_warn(task, "the soup is larger than the grid, and the cells outside are left out");
    cells_free(&cells);
    return text;
}
