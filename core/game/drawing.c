/* Painting on the board. */
#include "core/game/change.h"
#include "core/game/figure.h"
#include "core/game/flood.h"
#include "core/game/game_private.h"
#include "core/world/pen.h"

typedef struct {
    Pen pen;
    uint8_t state;
    Error *error;
} Ink;

static void ink_begin(Ink *ink, World *world, uint8_t state, Error *error)
{
    pen_begin(&ink->pen, world);
    ink->state = state < world_spec(world).rule->states ? state : 1;
    ink->error = error;
}

static bool ink_run(void *context, int64_t x, int64_t y, int64_t length)
{
    Ink *ink = context;
    return pen_run(&ink->pen, x, y, length, ink->state, ink->error);
}

static bool draw(World *world, Segment segment, Error *error)
{
    Ink ink;
    ink_begin(&ink, world, segment.state, error);
    Lattice lattice = world_spec(world).rule->traits.lattice;
    return pen_end(&ink.pen, figure_trace(segment, lattice, ink_run, &ink), error);
}

/* A stroke has many lines, so they are drawn in place. It gets its moment in the history when it
 * first changes a cell. */
static bool paint_line(Game *game, Segment segment, Task *task)
{
    Moment *before = NULL;
    game->gesture = segment.continues ? game->gesture : GESTURE_NONE;
    if (game->gesture != GESTURE_STROKE &&
        !game_remember(game, segment.state ? "Drawing" : "Erasing", &before, &task->error))
        return false;

    World *world = game->board.pattern.world;
    uint64_t edits = world_edits(world);
    bool is_drawn = draw(world, segment, &task->error);
    if (world_edits(world) == edits) {
        moment_free(before);
        return is_drawn;
    }
    game_commit(game, before);
    game->board.drawn_version = game->board.version;
    game->gesture = GESTURE_STROKE;
    return is_drawn;
}

static bool adopt_if(bool is_drawn, Game *game, World *copy, const char *label, Error *error)
{
    if (is_drawn)
        return change_adopt(game, copy, game->board.pattern.world, label, error);
    world_free(copy);
    return false;
}

bool game_paint(Game *game, Segment segment, Task *task)
{
    if (segment.figure == FIGURE_LINE)
        return paint_line(game, segment, task);
    Area box = figure_box(segment);
    if (MAX(area_width(box), area_height(box)) > MAX_FIGURE_SIDE)
        return fail(&task->error, "a side of a shape is limited to %s cells",
                    number_grouped(MAX_FIGURE_SIDE).text);
    World *copy = world_copy(game->board.pattern.world, &task->error);
    return adopt_if(copy && draw(copy, segment, &task->error), game, copy,
                    segment.figure == FIGURE_ELLIPSE ? "Ellipse" : "Rectangle", &task->error);
}

bool game_flood(Game *game, Segment start, Area selection, Task *task)
{
    World *board = game->board.pattern.world, *copy = world_copy(board, &task->error);
    if (!copy)
        return false;
    Area walls = grid_area(world_spec(board).grid);
    if (area_contains(selection, start.from_x, start.from_y))
        walls = area_intersect(walls, selection);
    Ink ink;
    ink_begin(&ink, copy, start.state, &task->error);
    bool is_traced =
        flood_trace(board, start.from_x, start.from_y, walls, ink_run, &ink, &task->error);
    return adopt_if(pen_end(&ink.pen, is_traced, &task->error), game, copy, "Fill", &task->error);
}
