/* Runs a circuit on a block. */
#include "circuit.h"

LIFE_INLINE void spread(const uint64_t *const tiles[9], int plane, LifeVector *columns)
{
    _Pragma("GCC unroll 18") for (int i = 0; i < COLUMN_VECTORS; i++)
    {
        LifeRow row = life_row(tiles, plane, i - 1);
        columns[i] = row.west;
        columns[COLUMN_VECTORS + i] = row.self;
        columns[2 * COLUMN_VECTORS + i] = row.east;
    }
}

LIFE_INLINE LifeRow spread_row(const LifeVector *columns, int i)
{
    return (LifeRow){columns[1 + i], columns[COLUMN_VECTORS + 1 + i],
                     columns[2 * COLUMN_VECTORS + 1 + i]};
}

LIFE_INLINE void store_count(LifeVector *planes, int i, LifeCount count, bool with_eights)
{
    planes[i] = count.ones;
    planes[LIFE_VECTORS + i] = count.twos;
    planes[2 * LIFE_VECTORS + i] = count.fours;
    if (with_eights)
        planes[3 * LIFE_VECTORS + i] = count.eights;
    /* Otherwise the compiler starts on later rows, and runs out of registers. */
    __asm__ volatile("" : : "r"(planes) : "memory");
}

/* With two states there is nothing to pick out, so the counting can go without a spread. */
LIFE_INLINE void count_live(const uint64_t *const tiles[9], LifeVector *planes, bool with_eights)
{
    /* The stores cannot touch this copy, so it stays in registers. */
    const uint64_t *const around[9] = {tiles[0], tiles[1], tiles[2], tiles[3], tiles[4],
                                       tiles[5], tiles[6], tiles[7], tiles[8]};
    LifeCounter counter = life_counter(life_row(around, 0, -1), life_row(around, 0, 0));
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++)
        store_count(planes, i, life_count(&counter, life_row(around, 0, i + 1)), with_eights);
}

/* Makes a spread of the cells that are in one of `states`. */
LIFE_INLINE void pick_out(const LifeVector *spreads, int planes, unsigned states,
                          LifeVector *picked)
{
    memset(picked, 0, SPREAD_VECTORS * sizeof *picked);
    for (; states; states &= states - 1) {
        uint64_t flips[MAX_TABLED_PLANES];
        for (int p = 0; p < MAX_TABLED_PLANES; p++)
            flips[p] = (uint64_t)(__builtin_ctz(states) >> p & 1) - 1;
        for (int i = 0; i < SPREAD_VECTORS; i++) {
            LifeVector match = (spreads[i] ^ flips[0]) & (spreads[SPREAD_VECTORS + i] ^ flips[1]);
            if (planes > 2)
                match &= spreads[2 * SPREAD_VECTORS + i] ^ flips[2];
            picked[i] |= match;
        }
    }
}

LIFE_INLINE void count_tally(const Circuit *circuit, int tally, LifeVector *scratch)
{
    LifeVector picked[SPREAD_VECTORS];
    pick_out(scratch, circuit->planes, circuit->tallies[tally], picked);
    LifeCounter counter = life_counter(spread_row(picked, -1), spread_row(picked, 0));
    LIFE_UNROLL
    for (int i = 0; i < LIFE_VECTORS; i++)
        store_count(scratch + circuit_count_place(tally, 0), i,
                    life_count(&counter, spread_row(picked, i + 1)), true);
}

/* The tables are constants, so each of these comes down to the few instructions that it needs. */
LIFE_INLINE LifeVector apply_to_one(unsigned table, LifeVector a)
{
    return (~a & (0 - (uint64_t)(table & 1))) | (a & (0 - (uint64_t)(table >> 1 & 1)));
}

LIFE_INLINE LifeVector combine(unsigned clear_table, unsigned set_table, unsigned ones,
                               LifeVector if_clear, LifeVector if_set, LifeVector bit)
{
    if (clear_table == set_table)
        return if_clear;
    if ((clear_table ^ set_table) == ones)
        return if_clear ^ bit;
    if (clear_table == ones)
        return if_set | ~bit;
    if (set_table == ones)
        return if_clear | bit;
    return (if_clear & ~bit) | (if_set & bit);
}

LIFE_INLINE LifeVector apply_to_two(unsigned table, LifeVector a, LifeVector b)
{
    return combine(table & 3, table >> 2 & 3, 3, apply_to_one(table, a),
                   apply_to_one(table >> 2, a), b);
}

LIFE_INLINE void apply(unsigned table, LifeVector *target, const LifeVector *const in[3])
{
    _Pragma("GCC unroll 4") for (int i = 0; i < LIFE_VECTORS; i++) target[i] =
        combine(table & 15, table >> 4, 15, apply_to_two(table, in[0][i], in[1][i]),
                apply_to_two(table >> 4, in[0][i], in[1][i]), in[2][i]);
}

LIFE_INLINE const LifeVector *operand(int place, const LifeVector *scratch, const uint64_t *block)
{
    return place < IN_BLOCK ? scratch + place : (const LifeVector *)block + (place - IN_BLOCK);
}

LIFE_INLINE void run_gate(Gate gate, LifeVector *scratch, const uint64_t *block, uint64_t *out)
{
    const LifeVector *inputs[3];
    for (int k = 0; k < 3; k++)
        inputs[k] = operand(gate.inputs[k], scratch, block);
    LifeVector *target = gate.target < IN_BLOCK ? scratch + gate.target
                                                : (LifeVector *)out + (gate.target - IN_BLOCK);
#define CASE_1(table)                 \
    case table:                       \
        apply(table, target, inputs); \
        break;
#define CASE_4(first) CASE_1(first) CASE_1((first) + 1) CASE_1((first) + 2) CASE_1((first) + 3)
#define CASE_16(first) CASE_4(first) CASE_4((first) + 4) CASE_4((first) + 8) CASE_4((first) + 12)
#define CASE_64(first) \
    CASE_16(first) CASE_16((first) + 16) CASE_16((first) + 32) CASE_16((first) + 48)
    switch (gate.table) {
        CASE_64(0) CASE_64(64) CASE_64(128) CASE_64(192)
    }
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    const Circuit *circuit = data;
    LifeVector scratch[SCRATCH_VECTORS];
    if (circuit->planes == 1 && circuit->tally_count) {
        if (circuit->reads_eights)
            count_live(tiles, scratch + circuit_count_place(0, 0), true);
        else
            count_live(tiles, scratch + circuit_count_place(0, 0), false);
    } else {
        for (int p = 0; p < circuit->planes; p++)
            spread(tiles, p, scratch + p * SPREAD_VECTORS);
        for (int tally = 0; tally < circuit->tally_count; tally++)
            count_tally(circuit, tally, scratch);
    }
    for (int i = 0; i < circuit->gate_count; i++)
        run_gate(circuit->gates[i], scratch, tiles[4], out);
}

LIFE_KERNEL(kernel, step);

const void *circuit_extension(const char *id, const void *data)
{
    return kernel(id, data);
}
