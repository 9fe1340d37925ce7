#include "core/pattern/enlargement.h"

#include "core/base/basics.h"

#include <stdlib.h>

enum { LARGEST_CELL = 128, WIDEST_LINE = 4 };

/* Along one axis: the places at which a row or a column differs from the one before. */
typedef struct {
    bool *is_edge; /* from 0 to `length` */
    int length, count;
} Edges;

static void find_edges(InkPicture picture, Edges *across, Edges *down)
{
    for (int y = 0; y < picture.height; y++) {
        const uint8_t *row = picture.pixels + (ptrdiff_t)y * picture.width;
        for (int x = 0; x < picture.width; x++) {
            across->is_edge[x] |= x && row[x] != row[x - 1];
            down->is_edge[y] |= y && row[x] != row[x - picture.width];
        }
    }
    for (int i = 0; i < MAX(picture.width, picture.height); i++) {
        across->count += i < picture.width && across->is_edge[i];
        down->count += i < picture.height && down->is_edge[i];
    }
}

/* If squares of this size explain the edges, then modulo the size they are all within a line's
 * width of each other. This gives the middle of the long stretch that has none, or -1. */
static int middle_of_square(const Edges *edges, int size, int line)
{
    bool is_taken[LARGEST_CELL] = {false};
    int taken = 0, last = 0;
    for (int i = 0; i <= edges->length && taken <= line + 1; i++)
        if (edges->is_edge[i] && !is_taken[i % size]) {
            is_taken[last = i % size] = true;
            taken++;
        }
    for (int start = last, stretch = 1; start < last + size; start += stretch) {
        for (stretch = 1; stretch < size && !is_taken[(start + stretch) % size];)
            stretch++;
        if (stretch >= size - line)
            return (start + stretch / 2) % size;
    }
    return -1;
}

/* Small things far apart could pass for the lines between large squares that are all empty. */
static bool shows_life(InkPicture picture, Enlargement cells)
{
    for (int y = cells.y; y < picture.height; y += cells.size)
        for (int x = cells.x; x < picture.width; x += cells.size)
            if (picture.pixels[(ptrdiff_t)y * picture.width + x])
                return true;
    return false;
}

static Enlargement largest_that_fits(InkPicture picture, const Edges *across, const Edges *down)
{
    for (int size = LARGEST_CELL; size > 1; size--) {
        int line = MIN(size / 4, WIDEST_LINE);
        Enlargement cells = {size, middle_of_square(across, size, line),
                             middle_of_square(down, size, line)};
        bool is_cut = cells.x != size / 2 || cells.y != size / 2 || picture.width % size ||
                      picture.height % size;
        if (size == 2 && is_cut) /* more likely, they are blocks */
            break;
        if (cells.x >= 0 && cells.y >= 0 && shows_life(picture, cells))
            return cells;
    }
    return (Enlargement){.size = 1};
}

bool enlargement_find(InkPicture states, Enlargement *found, Error *error)
{
    bool *marks = calloc((size_t)states.width + (size_t)states.height + 2, sizeof *marks);
    if (!marks)
        return fail_memory(error);
    Edges across = {marks, .length = states.width},
          down = {marks + states.width + 1, .length = states.height};
    find_edges(states, &across, &down);

    /* A lone rectangle could be one cell of any size, so there the picture's own edges count too.
     */
    if (MAX(across.count, down.count) <= 2)
        across.is_edge[0] = across.is_edge[across.length] = down.is_edge[0] =
            down.is_edge[down.length] = true;
    *found = across.count || down.count ? largest_that_fits(states, &across, &down)
                                        : (Enlargement){.size = 1};
    free(marks);
    return true;
}
