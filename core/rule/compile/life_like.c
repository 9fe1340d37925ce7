/* Runs the circuit of a Life-like rule. Its two gates follow the counting at once, so that nothing
 * but the result leaves the registers. */

/* GCC would move work out of cases that never run, and into the loop around them. */
#ifndef __clang__
#pragma GCC optimize("no-tree-pre", "no-code-hoisting", "no-gcse")
#endif

#include "core/rule/compile/circuit.h"
#include "core/rule/compile/gate.h"

/* Vectors for each pair of switches. More would not fit the registers. */
enum { BATCH = 2 };

LIFE_INLINE void look_up(unsigned table, const LifeCount counts[BATCH], LifeVector out[BATCH])
{
    for (int k = 0; k < BATCH; k++)
        out[k] = gate_apply(table, counts[k].ones, counts[k].twos, counts[k].fours);
}

LIFE_INLINE void run_gate(CountGate gate, bool with_eights, const LifeCount counts[BATCH],
                          LifeVector out[BATCH])
{
    GATE_SWITCH(gate.table, look_up, counts, out)
    for (int k = 0; with_eights && k < BATCH; k++)
        out[k] ^= counts[k].eights & gate.eight_differs;
}

LIFE_INLINE void run(const uint64_t *const tiles[9], uint64_t *out, const Circuit *circuit,
                     bool with_eights)
{
    LifeRow last = life_row(tiles, 0, LIFE_VECTORS);
    LifeCounter counter = life_counter(life_row(tiles, 0, -1), life_row(tiles, 0, 0));
    UNROLL(1)
    for (int first = 0; first < LIFE_VECTORS; first += BATCH) {
        LifeCount counts[BATCH];
        for (int k = 0, below = first + 1; k < BATCH; k++, below++)
            counts[k] = life_count(&counter, k == BATCH - 1 && below >= LIFE_VECTORS
                                                 ? last
                                                 : life_row(tiles, 0, below));
        LifeVector born[BATCH], differs[BATCH];
        run_gate(circuit->birth, with_eights, counts, born);
        run_gate(circuit->survival_differs, with_eights, counts, differs);
        for (int k = 0; k < BATCH; k++)
            life_store(out, 0, first + k,
                       born[k] ^ (differs[k] & life_load(tiles[4], 0, first + k)));
    }
}

LIFE_INLINE void step(const uint64_t *const tiles[9], uint64_t *out, const void *data)
{
    const Circuit *circuit = data;
    if (circuit->birth.eight_differs | circuit->survival_differs.eight_differs)
        run(tiles, out, circuit, true);
    else
        run(tiles, out, circuit, false);
}

LIFE_KERNEL(kernel, step);

const void *life_like_extension(const char *id, const void *data)
{
    return kernel(id, data);
}
