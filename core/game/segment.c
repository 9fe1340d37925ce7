#include "core/game/segment.h"

#include "core/base/basics.h"

#include <math.h>
#include <stdlib.h>

/* Between hexagons there is no step to the north-east or the south-west. */
static bool lacks_diagonal(Segment segment, Lattice lattice)
{
    return lattice == LATTICE_HEXAGONAL &&
           (segment.to_x < segment.from_x) != (segment.to_y < segment.from_y);
}

int64_t segment_steps(Segment segment, Lattice lattice)
{
    int64_t across = llabs(segment.to_x - segment.from_x),
            down = llabs(segment.to_y - segment.from_y);
    return lacks_diagonal(segment, lattice) ? across + down : MAX(across, down);
}

void segment_cell(Segment segment, Lattice lattice, int64_t step, int64_t *x, int64_t *y)
{
    int64_t dx = segment.to_x - segment.from_x, dy = segment.to_y - segment.from_y;
    double along = (double)step / (double)MAX(segment_steps(segment, lattice), 1);
    int64_t down = llround((double)dy * along), across = llround((double)dx * along);
    if (lacks_diagonal(segment, lattice))
        across = (step - llabs(down)) * (dx < 0 ? -1 : 1);
    *x = segment.from_x + across;
    *y = segment.from_y + down;
}
