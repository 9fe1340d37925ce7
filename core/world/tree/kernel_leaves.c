/* Leaves of 32 x 32 cells, four of which are one block for the rule's kernel. A plane is a word for
 * each row, interleaved like a block's: rows 0, 16, 1, 17... */
#include "core/world/tree/leaves.h"

static int word_of_row(int y)
{
    return (y & 15) << 1 | y >> 4;
}

static void pack(const Plate *plate, int planes, int x, int y, void *leaf)
{
    (void)x, (void)y;
    for (int p = 0; p < planes; p++)
        for (int row = 0; row < PLATE_SIDE; row++)
            ((uint32_t *)leaf)[p * PLATE_SIDE + word_of_row(row)] = plate->rows[p][row];
}

static void unpack(const void *leaf, int planes, int x, int y, Plate *plate)
{
    (void)x, (void)y;
    for (int p = 0; p < planes; p++)
        for (int row = 0; row < PLATE_SIDE; row++)
            plate->rows[p][row] = ((const uint32_t *)leaf)[p * PLATE_SIDE + word_of_row(row)];
}

static void advance(const Rule *rule, const void *const four[4], int generations, int parity,
                    void *middle)
{
    Block blocks[2];
    for (int half = 0; half < 4; half += 2) {
        const uint32_t *west = four[half], *east = four[half + 1];
        for (int i = 0; i < rule->planes * PLATE_SIDE; i += 2) {
            blocks[0].words[2 * i + half] = west[i] | (uint64_t)east[i] << 32;
            blocks[0].words[2 * i + half + 1] = west[i + 1] | (uint64_t)east[i + 1] << 32;
        }
    }
    const uint64_t *around[9];
    for (int i = 0; i < 9; i++)
        around[i] = empty_block.words;
    for (int i = 0; i < generations; i++) {
        around[4] = blocks[i & 1].words;
        rule->kernel.step(around, blocks[~i & 1].words, rule->kernel_data[(parity + i) & 1]);
    }
    const uint64_t *block = blocks[generations & 1].words;
    for (int i = 0; i < rule->planes * PLATE_SIDE; i += 2) {
        ((uint32_t *)middle)[i] = (uint32_t)(block[2 * i + 1] >> PLATE_SIDE / 2);
        ((uint32_t *)middle)[i + 1] = (uint32_t)(block[2 * i + 2] >> PLATE_SIDE / 2);
    }
}

const LeafKind kernel_leaves = {PLATE_LEVEL, 0,      sizeof(uint32_t[PLATE_SIDE]),
                                pack,        unpack, advance};
