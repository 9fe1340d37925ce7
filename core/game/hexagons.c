#include "core/game/hexagons.h"

#include "core/world/pen.h"

typedef struct {
    Area area;
    int64_t x, y; /* the middle */
    Orientation way;
    Pen pen;
    Task *task;
} Turning;

/* On the screen a cell is at x - y/2, and its neighbours go round clockwise as (1, 0), (1, 1),
 * (0, 1) and so on. */
static Orientation orientation_of(Turn turn)
{
    return turn == TURN_RIGHT    ? (Orientation){1, -1, 1, 0}
           : turn == TURN_LEFT   ? (Orientation){0, 1, -1, 1}
           : turn == TURN_FLIP_X ? (Orientation){-1, 1, 0, 1}
                                 : (Orientation){1, -1, 0, -1};
}

static bool turn_block(void *context, const Patch *patch)
{
    Turning *turning = context;
    Orientation way = turning->way;
    Plane live = block_live(patch->cells, patch->planes);
    for (int row = 0; row < BLOCK_SIDE; row++)
        for (uint64_t cells = live.words[block_row(row)]; cells; cells &= cells - 1) {
            int column = __builtin_ctzll(cells);
            int64_t dx = patch->x + column - turning->x, dy = patch->y + row - turning->y;
            if (area_contains(turning->area, patch->x + column, patch->y + row) &&
                !pen_run(&turning->pen, turning->x + way.xx * dx + way.xy * dy,
                         turning->y + way.yx * dx + way.yy * dy, 1,
                         block_state(patch->cells, patch->planes, column, row),
                         &turning->task->error))
                return false;
        }
    return task_poll(turning->task, PROGRESS_UNKNOWN);
}

bool hexagons_turn(const World *world, Area area, Turn turn, Clip *clip, Task *task)
{
    if (area_width(area) > MAX_SIDE || area_height(area) > MAX_SIDE)
        return fail(&task->error, "hexagons can be turned up to a side of %s cells",
                    number_grouped(MAX_SIDE).text);
    World *draft = region_new_draft(world, &task->error);
    if (!draft)
        return false;
    Turning turning = {area, area.left + (area.right - area.left) / 2,
                       area.top + (area.bottom - area.top) / 2, orientation_of(turn), .task = task};
    CellCounts counts;
    pen_begin(&turning.pen, draft);
    bool is_turned = world_visit(world, &(Visit){area, .found = turn_block, &turning});
    if (!pen_end(&turning.pen, is_turned, &task->error) ||
        !world_count(draft, &counts, &task->error)) {
        world_free(draft);
        return false;
    }
    *clip = (Clip){draft, area_is_empty(counts.bounds) ? area : counts.bounds};
    return true;
}
