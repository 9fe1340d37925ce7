#include "core/rule/compile/circuit.h"

#include "core/base/basics.h"
#include "core/rule/compile/synthesis.h"

#include <stdlib.h>

Circuit *circuit_new(const Law *law)
{
    Cases cases;
    if (!cases_find(&cases, law))
        return NULL;
    Circuit *circuit = malloc(sizeof *circuit);
    if (circuit && synthesis_find_gates(&cases, &circuit->gates)) {
        circuit->code = machine_code_new(&circuit->gates, law->isa);
        circuit->isa = law->isa;
    } else {
        free(circuit);
        circuit = NULL;
    }
    free(cases.list);
    return circuit;
}

void circuit_free(Circuit *circuit)
{
    if (circuit)
        machine_code_free(circuit->code);
    free(circuit);
}

/* Vectors that share the cost of reading a gate. */
enum { BATCH = 4 };

LIFE_INLINE void apply(GateKind kind, const LifeVector *a, const LifeVector *b, LifeVector *out)
{
    for (int i = 0; i < BATCH; i++)
        out[i] = GATE_RESULT(kind, a[i], b[i]);
}

/* A batch that is not full is filled up with its last vector. */
static void interpret_batch(const Gates *gates, GateRun run, size_t first)
{
    LifeVector wires[MAX_WIRES][BATCH];
    for (size_t i = 0; i < BATCH; i++) {
        size_t at = MIN(first + i, run.count - 1);
        for (int p = 0; p < gates->planes; p++)
            wires[FIRST_OWN_WIRE + p][i] = run.own[(size_t)p * LIFE_VECTORS + at];
        for (Wire wire = FIRST_SIGHT_WIRE; wire < wire_of_sight(gates->sight_count, 0); wire++)
            wires[wire][i] = run.rows[at * run.stride + (size_t)gates_place_in_rows(gates, wire)];
    }
    for (int k = 0; k < gates->count; k++) {
        Gate gate = gates->gates[k];
        LIFE_UNROLL
        for (GateKind kind = GATE_AND; kind <= GATE_TRUE; kind++)
            if (kind == gate.kind)
                apply(kind, wires[gate.a], wires[gate.b], wires[FIRST_GATE_WIRE + k]);
    }
    for (size_t i = 0; i < BATCH && first + i < run.count; i++)
        for (int p = 0; p < gates->planes; p++)
            run.out[(size_t)p * LIFE_VECTORS + first + i] = wires[gates->answers[p]][i];
}

void circuit_interpret(const Gates *gates, GateRun run)
{
    for (size_t first = 0; first < run.count; first += BATCH)
        interpret_batch(gates, run, first);
}

LIFE_INLINE LifeRow sight_row(const uint64_t *const blocks[9], int planes, unsigned state, int i)
{
    LifeVector three[3];
    for (int column = 0; column < 3; column++) {
        three[column] = ~(LifeVector){0};
        for (int p = 0; p < planes; p++)
            three[column] &= life_reach(blocks, column, p, i) ^ ((uint64_t)(state >> p & 1) - 1);
    }
    return (LifeRow){three[1] << 1 | three[0] >> 63, three[1], three[1] >> 1 | three[2] << 63};
}

LIFE_INLINE void put_row(LifeVector *place, LifeRow row)
{
    place[0] = row.west;
    place[1] = row.self;
    place[2] = row.east;
}

LIFE_INLINE void put_sights(const Gates *gates, const uint64_t *const blocks[9], int planes,
                            LifeVector *rows)
{
    const int stride = 3 * gates->sight_count;
    for (int sight = 0; sight < gates->sight_count; sight++, rows += 3) {
        unsigned state = gates->sights[sight];
        put_row(rows, sight_row(blocks, planes, state, -1));
        for (int i = 0; i < LIFE_VECTORS; i++)
            put_row(rows + stride * (i + 1), sight_row(blocks, planes, state, i));
        put_row(rows + stride * (LIFE_VECTORS + 1), sight_row(blocks, planes, state, LIFE_VECTORS));
    }
}

/* Each number of planes gets a copy of the code in which it is a constant. */
LIFE_INLINE void step(const uint64_t *const blocks[9], uint64_t *out, const void *data)
{
    const Circuit *circuit = data;
    const Gates *gates = &circuit->gates;
    LifeVector rows[(LIFE_VECTORS + 2) * 3 * MAX_SIGHTS];
    if (gates->planes == 1) {
        UNROLL(18)
        for (int i = -1; i <= LIFE_VECTORS; i++)
            put_row(rows + 3 * (i + 1), life_row(blocks, 0, i));
    }
    LIFE_UNROLL
    for (int planes = 2; planes <= MAX_PLANES; planes++)
        if (planes == gates->planes)
            put_sights(gates, blocks, planes, rows);
    circuit_run(circuit, (GateRun){rows, (const LifeVector *)blocks[4], (LifeVector *)out,
                                   3 * (size_t)gates->sight_count, LIFE_VECTORS});
}

LIFE_KERNEL(kernel, step);

const void *circuit_extension(const char *id, const void *data)
{
    return kernel(id, data);
}
