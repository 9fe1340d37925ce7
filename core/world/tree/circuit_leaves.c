/* Leaves of 16 x 16 cells, for a rule that is a circuit. Four of them are stepped as four vectors a
 * plane, of which vector j has the rows j, j + 4, j + 8..., so that the cells above and below it
 * are simply the vectors before and after it. A leaf has its 16 rows in the same order. */
#include "core/rule/compile/circuit.h"
#include "core/world/mosaic/chip.h"
#include "core/world/tree/leaves.h"

enum { LEVEL = 4, SIDE = 1 << LEVEL, VECTORS = 4 };

typedef uint32_t Rows __attribute__((vector_size(32), may_alias));

static int lane_of_row(int y)
{
    return y % VECTORS * 4 + y / VECTORS;
}

static void pack(const Plate *plate, int planes, int x, int y, void *leaf)
{
    for (int p = 0; p < planes; p++)
        for (int row = 0; row < SIDE; row++)
            ((uint16_t *)leaf)[p * SIDE + lane_of_row(row)] =
                (uint16_t)(plate->rows[p][y + row] >> x);
}

static void unpack(const void *leaf, int planes, int x, int y, Plate *plate)
{
    for (int p = 0; p < planes; p++)
        for (int row = 0; row < SIDE; row++)
            plate->rows[p][y + row] |=
                (uint32_t)((const uint16_t *)leaf)[p * SIDE + lane_of_row(row)] << x;
}

/* Two leaves side by side: `even` gets their half of the vectors 0 and 2, and `odd` of 1 and 3. */
LIFE_INLINE void join_beside(ChipRows west, ChipRows east, Rows *even, Rows *odd)
{
    const bool is_little = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    ChipRows a = is_little ? west : east, b = is_little ? east : west;
    *even = (Rows)SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 8, 24, 9, 25, 10, 26, 11, 27);
    *odd = (Rows)SHUFFLE(a, b, 4, 20, 5, 21, 6, 22, 7, 23, 12, 28, 13, 29, 14, 30, 15, 31);
}

LIFE_INLINE void join_four(const void *const four[4], int plane, Rows out[VECTORS])
{
    const ChipRows *const *leaves = (const ChipRows *const *)four;
    Rows north[2], south[2];
    join_beside(leaves[NW][plane], leaves[NE][plane], &north[0], &north[1]);
    join_beside(leaves[SW][plane], leaves[SE][plane], &south[0], &south[1]);
    for (int j = 0; j < 2; j++) {
        out[j] = SHUFFLE(north[j], south[j], 0, 1, 2, 3, 8, 9, 10, 11);
        out[j + 2] = SHUFFLE(north[j], south[j], 4, 5, 6, 7, 12, 13, 14, 15);
    }
}

LIFE_INLINE ChipRows middle_of(const Rows cells[VECTORS])
{
    enum { LOW = __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__ };
    ChipRows a = (ChipRows)(SHUFFLE(cells[0], cells[2], 2, 3, 4, 5, 10, 11, 12, 13) >> SIDE / 2);
    ChipRows b = (ChipRows)(SHUFFLE(cells[1], cells[3], 2, 3, 4, 5, 10, 11, 12, 13) >> SIDE / 2);
    return SHUFFLE(a, b, LOW, LOW + 2, LOW + 4, LOW + 6, LOW + 16, LOW + 18, LOW + 20, LOW + 22,
                   LOW + 8, LOW + 10, LOW + 12, LOW + 14, LOW + 24, LOW + 26, LOW + 28, LOW + 30);
}

LIFE_INLINE void put_row(Rows *place, Rows cells)
{
    place[0] = cells << 1;
    place[1] = cells;
    place[2] = cells >> 1;
}

/* The top and the bottom row get any neighbours, as they do not reach the middle in time. */
LIFE_INLINE void step(const Circuit *circuit, const Rows *cells, Rows *next, int planes)
{
    const int sights = planes == 1 ? 1 : circuit->gates.sight_count, stride = 3 * sights;
    Rows rows[(VECTORS + 2) * 3 * MAX_SIGHTS];
    for (int sight = 0; sight < sights; sight++) {
        Rows seen[VECTORS], *place = rows + 3 * sight;
        for (int j = 0; j < VECTORS; j++)
            seen[j] = (Rows)gates_pick_out((const LifeVector *)cells + j, LIFE_VECTORS, planes,
                                           circuit->gates.sights[sight]);
        put_row(place, SHUFFLE(seen[3], seen[3], 7, 0, 1, 2, 3, 4, 5, 6));
        for (int j = 0; j < VECTORS; j++)
            put_row(place + stride * (j + 1), seen[j]);
        put_row(place + stride * (VECTORS + 1), SHUFFLE(seen[0], seen[0], 1, 2, 3, 4, 5, 6, 7, 0));
    }
    circuit_run(circuit, (GateRun){(LifeVector *)rows, (const LifeVector *)cells,
                                   (LifeVector *)next, (size_t)stride, VECTORS});
}

/* A GateRun's planes are as far apart as a block's, which leaves room for both phases in each. */
LIFE_INLINE void advance_planes(const Circuit *circuit, const void *const four[4], int generations,
                                void *middle, int planes)
{
    Rows cells[MAX_PLANES][LIFE_VECTORS];
    for (int p = 0; p < planes; p++)
        join_four(four, p, cells[p]);
    for (int i = 0; i < generations; i++)
        step(circuit, cells[0] + i % 2 * VECTORS, cells[0] + (i + 1) % 2 * VECTORS, planes);
    for (int p = 0; p < planes; p++)
        ((ChipRows *)middle)[p] = middle_of(cells[p] + generations % 2 * VECTORS);
}

LIFE_INLINE void advance_anyhow(const Rule *rule, const void *const four[4], int generations,
                                void *middle)
{
    if (rule->planes == 1)
        advance_planes(rule->circuit, four, generations, middle, 1);
    else
        advance_planes(rule->circuit, four, generations, middle, rule->planes);
}

LIFE_TARGET_AVX2 static void advance_avx2(const Rule *rule, const void *const four[4],
                                          int generations, void *middle)
{
    advance_anyhow(rule, four, generations, middle);
}

static void advance(const Rule *rule, const void *const four[4], int generations, int parity,
                    void *middle)
{
    (void)parity;
    if (rule->isa == ISA_AVX2)
        advance_avx2(rule, four, generations, middle);
    else
        advance_anyhow(rule, four, generations, middle);
}

const LeafKind circuit_leaves = {LEVEL, 0, sizeof(ChipRows), pack, unpack, advance};
