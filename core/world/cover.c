#include "core/world/cover.h"

Cut piece_cut(const Piece *piece)
{
    GridImage image = piece->image;
    Cut cut = {(int)(image.x & (BLOCK_SIDE - 1)), (int)(image.y & (BLOCK_SIDE - 1)),
               image.swaps ? piece->height : piece->width,
               image.swaps ? piece->width : piece->height};
    cut.x -= (image.swaps ? image.flips_y : image.flips_x) ? cut.width - 1 : 0;
    cut.y -= (image.swaps ? image.flips_x : image.flips_y) ? cut.height - 1 : 0;
    return cut;
}

static void unpack_turned(const Piece *piece, Isa isa, const uint64_t *block, int planes,
                          uint8_t *cells, ptrdiff_t stride)
{
    uint8_t upright[BLOCK_SIDE][BLOCK_SIDE + UNPACK_SLACK];
    bytes_unpack(isa, block, planes, piece_cut(piece), upright[0], sizeof upright[0]);
    for (int y = 0; y < piece->height; y++)
        for (int x = 0; x < piece->width; x++) {
            int u = piece->image.flips_x ? piece->width - 1 - x : x;
            int v = piece->image.flips_y ? piece->height - 1 - y : y;
            cells[y * stride + x] = piece->image.swaps ? upright[u][v] : upright[v][u];
        }
}

void piece_unpack(const Piece *piece, Isa isa, const uint64_t *block, int planes, uint8_t *cells,
                  ptrdiff_t stride)
{
    if (!block)
        for (int y = 0; y < piece->height; y++)
            memset(cells + y * stride, 0, (size_t)piece->width);
    else if (piece->image.flips_x || piece->image.flips_y)
        unpack_turned(piece, isa, block, planes, cells, stride);
    else
        bytes_unpack(isa, block, planes, piece_cut(piece), cells, stride);
}

void cover_place_strip(Grid grid, int64_t x, int64_t y, Strip *strip)
{
    strip->x = grid_origin_x(grid) + x;
    strip->y = grid_origin_y(grid) + y;
    strip->x_before = strip->x - 1 + (grid.wraps && !x ? grid.width : 0);
    strip->y_before = strip->y - 1 + (grid.wraps && !y ? grid.height : 0);
}

static bool is_outside(int64_t position, int64_t side)
{
    return side && (position < 0 || position >= side);
}

/* How many cells from `position` on lie in a row in one block, starting with the one at `image`. */
static int64_t run_length(int64_t position, int64_t side, int64_t image, bool is_backwards)
{
    int64_t in_block = image & (BLOCK_SIDE - 1);
    int64_t length = is_backwards ? in_block + 1 : BLOCK_SIDE - in_block;
    if (side && !is_backwards)
        length = MIN(length, side - image);
    if (side)
        length =
            MIN(length, side - (is_outside(position, side) ? modulo(position, side) : position));
    return length;
}

/* The largest piece in the top-left corner of an area. */
static Piece first_piece(Grid grid, Area area)
{
    int64_t x = area.left, y = area.top;
    int64_t width = area.right - x + 1, height = area.bottom - y + 1;
    Piece piece = {x, y, .image = {.x = x, .y = y}};
    bool is_beside = is_outside(x, grid.width), is_over = is_outside(y, grid.height);
    piece.is_void = !grid.wraps && (is_beside || is_over);
    if (piece.is_void) {
        width = !is_over && x < 0 ? MIN(width, -x) : width;
        height = is_over && y < 0 ? MIN(height, -y) : height;
    } else {
        GridImage image = piece.image = is_beside || is_over ? grid_image(grid, x, y) : piece.image;
        int64_t across = run_length(x, grid.width, image.swaps ? image.y : image.x, image.flips_x);
        int64_t down = run_length(y, grid.height, image.swaps ? image.x : image.y, image.flips_y);
        width = MIN(width, across);
        height = MIN(height, down);
    }
    piece.width = (int)width;
    piece.height = (int)height;
    return piece;
}

bool cover_area(Grid grid, Area area, PieceTaker *take, void *context)
{
    while (area.left <= area.right && area.top <= area.bottom) {
        Piece piece = first_piece(grid, area);
        Area beside = {area.left + piece.width, area.top, area.right, area.top + piece.height - 1};
        if (!take(context, &piece) || !cover_area(grid, beside, take, context))
            return false;
        area.top += piece.height;
    }
    return true;
}
