#include "core/rule/compile/draft.h"

#include "core/base/basics.h"

#include <stdlib.h>

static void mark(Draft *draft, Wire wire, size_t index, bool is_set)
{
    draft_set(draft, wire)[index / 64] |= (uint64_t)is_set << index % 64;
}

bool draft_init(Draft *draft, const Cases *cases)
{
    size_t words = (cases->count + 63) / 64;
    *draft = (Draft){cases,
                     {bit_length((uint64_t)cases->states - 1), .sight_count = cases->sight_count},
                     words,
                     .sets = calloc(MAX_WIRES * words, sizeof(uint64_t))};
    memcpy(draft->gates.sights, cases->sights, sizeof cases->sights);
    for (size_t i = 0; draft->sets && i < cases->count; i++) {
        const uint8_t *cells = cases->list[i].cells;
        for (int p = 0; p < draft->gates.planes; p++)
            mark(draft, (Wire)(FIRST_OWN_WIRE + p), i, cells[4] >> p & 1);
        for (int sight = 0; sight < cases->sight_count; sight++)
            for (int cell = 0; cell < 9; cell++)
                mark(draft, wire_of_sight(sight, cell), i, cells[cell] == cases->sights[sight]);
    }
    return draft->sets != NULL;
}

void draft_free(Draft *draft)
{
    free(draft->sets);
}

void draft_clear(Draft *draft)
{
    draft->gates.count = draft->offer_count = 0;
    draft->is_full = false;
    for (int wire = 0; wire < MAX_WIRES; wire++)
        draft->is_used[wire] = wire < FIRST_GATE_WIRE;
    for (int p = 0; p < draft->gates.planes; p++)
        draft_offer(draft, (Wire)(FIRST_OWN_WIRE + p));
}

Wire draft_add(Draft *draft, GateKind kind, Wire a, Wire b)
{
    Gates *gates = &draft->gates;
    draft->is_full |= gates->count == MAX_GATES;
    if (draft->is_full)
        return a;
    Wire wire = (Wire)(FIRST_GATE_WIRE + gates->count);
    gates->gates[gates->count++] = (Gate){(uint8_t)kind, a, b};
    for (size_t i = 0; i < draft->words; i++)
        draft_set(draft, wire)[i] =
            GATE_RESULT(kind, draft_set(draft, a)[i], draft_set(draft, b)[i]);
    return wire;
}

Wire draft_offer(Draft *draft, Wire wire)
{
    if (!draft->is_full)
        draft->offers[draft->offer_count++] = wire;
    return wire;
}

Wire draft_use(Draft *draft, Wire wire)
{
    if (draft->is_used[wire])
        return wire;
    Gate gate = draft->gates.gates[wire - FIRST_GATE_WIRE];
    draft->is_used[wire] = true;
    draft_use(draft, gate.a);
    draft_use(draft, gate.b);
    return wire;
}

int draft_price(const Draft *draft, Wire wire)
{
    if (draft->is_used[wire])
        return 0;
    Gate gate = draft->gates.gates[wire - FIRST_GATE_WIRE];
    return 1 + draft_price(draft, gate.a) + draft_price(draft, gate.b);
}

/* `renumbered` has the wires that have been kept so far, and 0 for the others. */
static Wire keep(const Gates *all, Wire wire, Gates *kept, Wire *renumbered)
{
    if (wire < FIRST_GATE_WIRE || renumbered[wire])
        return wire < FIRST_GATE_WIRE ? wire : renumbered[wire];
    Gate gate = all->gates[wire - FIRST_GATE_WIRE];
    gate.a = keep(all, gate.a, kept, renumbered);
    gate.b = keep(all, gate.b, kept, renumbered);
    kept->gates[kept->count] = gate;
    return renumbered[wire] = (Wire)(FIRST_GATE_WIRE + kept->count++);
}

Gates draft_finish(const Draft *draft)
{
    Gates kept = draft->gates;
    Wire renumbered[MAX_WIRES] = {0};
    kept.count = 0;
    for (int p = 0; p < kept.planes; p++)
        kept.answers[p] = keep(&draft->gates, kept.answers[p], &kept, renumbered);
    return kept;
}
