/* Runs a circuit on a block. */
#include "core/rule/compile/circuit.h"

#include "core/rule/compile/gate.h"

LIFE_INLINE void spread(const uint64_t *const tiles[9], int plane, LifeVector *columns)
{
    UNROLL(18)
    for (int i = 0; i < COLUMN_VECTORS; i++) {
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

LIFE_INLINE void store_count(LifeVector *planes, int i, LifeCount count)
{
    planes[i] = count.ones;
    planes[LIFE_VECTORS + i] = count.twos;
    planes[2 * LIFE_VECTORS + i] = count.fours;
    planes[3 * LIFE_VECTORS + i] = count.eights;
    /* Otherwise the compiler starts on later rows, and runs out of registers. */
    __asm__ volatile("" : : "r"(planes) : "memory");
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
                    life_count(&counter, spread_row(picked, i + 1)));
}

LIFE_INLINE void apply(unsigned table, LifeVector *target, const LifeVector *const in[3])
{
    UNROLL(4)
    for (int i = 0; i < LIFE_VECTORS; i++)
        target[i] = gate_apply(table, in[0][i], in[1][i], in[2][i]);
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
    GATE_SWITCH(gate.table, apply, target, inputs)
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    const Circuit *circuit = data;
    LifeVector scratch[SCRATCH_VECTORS];
    for (int p = 0; p < circuit->planes; p++)
        spread(tiles, p, scratch + p * SPREAD_VECTORS);
    for (int tally = 0; tally < circuit->tally_count; tally++)
        count_tally(circuit, tally, scratch);
    for (int i = 0; i < circuit->gate_count; i++)
        run_gate(circuit->gates[i], scratch, tiles[4], out);
}

LIFE_KERNEL(kernel, step);

const void *circuit_extension(const char *id, const void *data)
{
    const Circuit *circuit = data;
    return circuit->is_life_like ? life_like_extension(id, data) : kernel(id, data);
}
