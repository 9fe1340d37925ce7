/* Gives the wires registers. When there is none left, the wire that is needed last gives way. */
#include "core/rule/compile/machine.h"

#include "core/base/basics.h"
#include "core/os/system.h"

/* A gate takes at most two loads, itself and a spill; an answer, a load and a store. */
enum {
    PARTS = sizeof(LifeVector) / REGISTER_BYTES,
    CODE_BYTES = PARTS * (4 * MAX_GATES + 2 * MAX_PLANES) * MAX_INSTRUCTION_BYTES + MAX_FRAME_BYTES,
    NO_WIRE = MAX_WIRES,
    NEVER = INT16_MAX,
};

typedef struct {
    const Gates *gates;
    Encoder *encoder;
    int part; /* of a vector, in bytes, where a register holds less than one */
    Wire held[REGISTERS];
    int needed_at[MAX_WIRES + 1]; /* the gate that reads it next; after the gates, the answers do */
    int spills[MAX_GATES];        /* each gate's place among them, counted from 1 */
    int spill_count;
} Allocator;

static int next_need(const Gates *gates, Wire wire, int from)
{
    for (int i = from; i < gates->count; i++)
        if (gates->gates[i].a == wire || gates->gates[i].b == wire)
            return i;
    for (int p = 0; p < gates->planes; p++)
        if (gates->answers[p] == wire)
            return gates->count;
    return NEVER;
}

static int offset_of(const Allocator *it, int vector)
{
    return vector * (int)sizeof(LifeVector) + it->part;
}

static int free_a_register(Allocator *it)
{
    int best = 0;
    for (int r = 1; r < REGISTERS; r++)
        best = it->needed_at[it->held[r]] > it->needed_at[it->held[best]] ? r : best;
    Wire wire = it->held[best];
    if (it->needed_at[wire] != NEVER && wire >= FIRST_GATE_WIRE &&
        !it->spills[wire - FIRST_GATE_WIRE]) {
        encoder_store(it->encoder, best, BASE_SPILLS, offset_of(it, it->spill_count));
        it->spills[wire - FIRST_GATE_WIRE] = ++it->spill_count;
    }
    return best;
}

/* The register that has a wire, which is read at `now`. */
static int fetch(Allocator *it, Wire wire, int now)
{
    it->needed_at[wire] = now;
    for (int r = 0; r < REGISTERS; r++)
        if (it->held[r] == wire)
            return r;
    int r = free_a_register(it);
    if (wire >= FIRST_GATE_WIRE)
        encoder_load(it->encoder, r, BASE_SPILLS,
                     offset_of(it, it->spills[wire - FIRST_GATE_WIRE] - 1));
    else if (wire >= FIRST_SIGHT_WIRE)
        encoder_load(it->encoder, r, BASE_ROWS,
                     offset_of(it, gates_place_in_rows(it->gates, wire)));
    else
        encoder_load(it->encoder, r, BASE_OWN, offset_of(it, wire * LIFE_VECTORS));
    it->held[r] = wire;
    return r;
}

static void encode_part(const Gates *gates, Encoder *encoder, int part)
{
    Allocator it = {gates, encoder, part, .needed_at[NO_WIRE] = NEVER};
    for (int r = 0; r < REGISTERS; r++)
        it.held[r] = NO_WIRE;
    for (int i = 0; i < gates->count; i++) {
        Gate gate = gates->gates[i];
        Wire wire = (Wire)(FIRST_GATE_WIRE + i);
        int a = fetch(&it, gate.a, i), b = fetch(&it, gate.b, i);
        it.needed_at[gate.a] = next_need(gates, gate.a, i + 1);
        it.needed_at[gate.b] = next_need(gates, gate.b, i + 1);
        int target = free_a_register(&it);
        encoder_gate(encoder, (GateKind)gate.kind, target, a, b);
        it.held[target] = wire;
        it.needed_at[wire] = next_need(gates, wire, i + 1);
    }
    for (int p = 0; p < gates->planes; p++)
        encoder_store(encoder, fetch(&it, gates->answers[p], gates->count), BASE_OUT,
                      offset_of(&it, p * LIFE_VECTORS));
}

/* ISO C has no cast between pointers to data and to functions. */
typedef union {
    void *pages;
    MachineCode *code;
} Address;

MachineCode *machine_code_new(const Gates *gates, Isa isa)
{
    bool is_possible = HAS_ENCODER && (isa == ISA_AVX2 || !NEEDS_AVX2);
    uint8_t *pages = is_possible ? system_pages_new(CODE_BYTES) : NULL;
    if (!pages)
        return NULL;
    Encoder encoder = {.end = pages};
    encoder_begin(&encoder);
    for (int part = 0; part < PARTS; part++)
        encode_part(gates, &encoder, part * REGISTER_BYTES);
    encoder_end(&encoder);
    if (system_pages_make_code(pages, CODE_BYTES))
        return (Address){pages}.code;
    system_pages_free(pages, CODE_BYTES);
    return NULL;
}

void machine_code_free(MachineCode *code)
{
    system_pages_free((Address){.code = code}.pages, CODE_BYTES);
}
