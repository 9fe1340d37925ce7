#include "core/world/tree/plates.h"

#include "core/base/basics.h"

/* `live` has the rows of all the planes on top of each other. */
static Square make_part(Forest *forest, const Plate *plate, const uint32_t *live, int level, int x,
                        int y)
{
    int side = 1 << level;
    uint32_t any = 0;
    for (int row = y; row < y + side; row++)
        any |= live[row];
    if (!(any >> x & low_bits(side)))
        return EMPTY_SQUARE;
    if (level == forest->leaf_kind->level) {
        Leaf leaf;
        forest->leaf_kind->pack(plate, forest->planes, x, y, &leaf);
        return forest_leaf(forest, &leaf);
    }
    Square quarters[4];
    for (int i = 0; i < 4; i++)
        quarters[i] =
            make_part(forest, plate, live, level - 1, x + i % 2 * side / 2, y + i / 2 * side / 2);
    return forest_join(forest, quarters);
}

Square plates_make(Forest *forest, const Plate *plate)
{
    uint32_t live[PLATE_SIDE] = {0};
    for (int p = 0; p < forest->planes; p++)
        for (int row = 0; row < PLATE_SIDE; row++)
            live[row] |= plate->rows[p][row];
    return make_part(forest, plate, live, PLATE_LEVEL, 0, 0);
}

static void read_part(const Forest *forest, Square square, int side, int x, int y, Plate *plate)
{
    if (square & LEAF_FLAG)
        forest->leaf_kind->unpack(forest_leaf_bytes(forest, square), forest->planes, x, y, plate);
    for (int i = 0; square && !(square & LEAF_FLAG) && i < 4; i++)
        read_part(forest, forest_node(forest, square)->child[i], side / 2, x + i % 2 * side / 2,
                  y + i / 2 * side / 2, plate);
}

void plates_read(const Forest *forest, Square square, Plate *plate)
{
    memset(plate, 0, (size_t)forest->planes * sizeof *plate->rows);
    read_part(forest, square, PLATE_SIDE, 0, 0, plate);
}

Square plates_make_block(Forest *forest, const uint64_t *block)
{
    Square quarters[4];
    for (int i = 0; i < 4; i++) {
        Plate plate;
        plate_cut(&plate, block, forest->planes, i % 2 * PLATE_SIDE, i / 2 * PLATE_SIDE);
        quarters[i] = plates_make(forest, &plate);
    }
    return forest_join(forest, quarters);
}

void plates_read_block(const Forest *forest, Square square, uint64_t *block)
{
    memset(block, 0, (size_t)forest->planes * PLANE_BYTES);
    for (int i = 0; i < 4; i++) {
        Square quarter = forest_node(forest, square)->child[i];
        if (quarter == EMPTY_SQUARE)
            continue;
        Plate plate;
        plates_read(forest, quarter, &plate);
        plate_paste(&plate, block, forest->planes, i % 2 * PLATE_SIDE, i / 2 * PLATE_SIDE);
    }
}

bool plates_list(const Forest *forest, Square root, int level, Interner *list, Error *error)
{
    Key key = {{root, (uint32_t)level}};
    if (root == EMPTY_SQUARE || interner_find(list, key) != INTERNER_NONE)
        return true;
    for (int i = 0; level > PLATE_LEVEL && i < 4; i++)
        if (!plates_list(forest, forest_node(forest, root)->child[i], level - 1, list, error))
            return false;
    return interner_add(list, key) != INTERNER_NONE || fail_memory(error);
}
