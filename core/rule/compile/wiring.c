/* From a decision diagram to gates, and to a place for each gate's result. */
#include "core/rule/compile/circuit.h"

#include "core/base/basics.h"

#include <stdlib.h>

typedef struct {
    const Truth *truth;
    const Diagram *diagram;
    Circuit *circuit;
    uint16_t uses[FIRST_NODE + MAX_GATES];   /* by gates that are yet to be wired */
    uint16_t places[FIRST_NODE + MAX_GATES]; /* 0 until it is wired */
    uint16_t vacant[SCRATCH_VECTORS / LIFE_VECTORS];
    int vacant_count, first_unused;
} Wiring;

static uint16_t input_place(const Truth *truth, Decision node)
{
    int digit = (int)node.digit, bit = (int)node.bit;
    if (truth->is_tallied && digit > 0)
        return (uint16_t)circuit_count_place(digit - 1, bit);
    return (uint16_t)circuit_cell_place(bit, truth->is_tallied ? 4 : digit);
}

/* What a gate reads: the results of some nodes, and inputs at their places. */
enum { INPUT_FLAG = 1 << 15 };

typedef struct {
    uint16_t signals[6];
    int count;
} Cut;

static int find_signal(const Cut *cut, unsigned signal)
{
    int i = 0;
    while (i < cut->count && cut->signals[i] != signal)
        i++;
    return i;
}

static void add_signal(Cut *cut, unsigned signal)
{
    if (find_signal(cut, signal) == cut->count)
        cut->signals[cut->count++] = (uint16_t)signal;
}

/* A node that only repeats or inverts an input is never worth a gate. */
static void add_operands(const Wiring *wiring, Cut *cut, uint32_t node)
{
    Decision decision = diagram_node(wiring->diagram, node);
    add_signal(cut, INPUT_FLAG | input_place(wiring->truth, decision));
    for (int side = 0; side < 2; side++) {
        uint32_t child = side ? decision.if_set : decision.if_clear;
        if (child < FIRST_NODE)
            continue;
        Decision below = diagram_node(wiring->diagram, child);
        add_signal(cut, MAX(below.if_clear, below.if_set) < FIRST_NODE
                            ? INPUT_FLAG | input_place(wiring->truth, below)
                            : child);
    }
}

/* A gate swallows the nodes that only it uses, for as long as three inputs are enough. */
static Cut choose_cut(const Wiring *wiring, uint32_t node)
{
    Cut cut = {0};
    if (node >= FIRST_NODE)
        add_operands(wiring, &cut, node);
    for (int i = 0; i < cut.count; i++) {
        unsigned signal = cut.signals[i];
        if (signal & INPUT_FLAG || wiring->uses[signal] > 1 || wiring->places[signal])
            continue;
        Cut wider = cut;
        wider.signals[i] = wider.signals[--wider.count];
        add_operands(wiring, &wider, signal);
        if (wider.count <= 3) {
            cut = wider;
            i = -1;
        }
    }
    return cut;
}

/* The node as a gate's table, in terms of the cut's signals. */
static unsigned table_of(const Wiring *wiring, const Cut *cut, uint32_t node)
{
    static const uint8_t tables[] = {0xAA, 0xCC, 0xF0};
    if (node < FIRST_NODE)
        return node == NODE_TRUE ? 0xFF : 0;
    if (find_signal(cut, node) < cut->count)
        return tables[find_signal(cut, node)];
    Decision decision = diagram_node(wiring->diagram, node);
    unsigned bit = tables[find_signal(cut, INPUT_FLAG | input_place(wiring->truth, decision)) % 3];
    return (bit & table_of(wiring, cut, decision.if_set)) |
           (~bit & table_of(wiring, cut, decision.if_clear));
}

static uint16_t wire(Wiring *wiring, uint32_t node);

/* Wires what the node needs, and returns its own gate, which has no target yet. A place is used
 * again once all have read it, which keeps the scratch area in the fastest cache. */
static Gate gate_for(Wiring *wiring, uint32_t node)
{
    Cut cut = choose_cut(wiring, node);
    Gate gate = {.table = (uint8_t)table_of(wiring, &cut, node)};
    for (int i = 0; i < cut.count; i++)
        gate.inputs[i] = cut.signals[i] & INPUT_FLAG ? cut.signals[i] ^ INPUT_FLAG
                                                     : wire(wiring, cut.signals[i]);
    for (int i = 0; i < cut.count; i++)
        if (!(cut.signals[i] & INPUT_FLAG) && --wiring->uses[cut.signals[i]] == 0 &&
            wiring->vacant_count < LENGTH(wiring->vacant))
            wiring->vacant[wiring->vacant_count++] = gate.inputs[i];
    return gate;
}

/* Where the node's value will be. */
static uint16_t wire(Wiring *wiring, uint32_t node)
{
    if (wiring->places[node])
        return wiring->places[node];
    Gate gate = gate_for(wiring, node);
    if (wiring->vacant_count) {
        gate.target = wiring->vacant[--wiring->vacant_count];
    } else {
        gate.target = (uint16_t)wiring->first_unused;
        wiring->first_unused += LIFE_VECTORS;
    }
    wiring->circuit->gates[wiring->circuit->gate_count++] = gate;
    return wiring->places[node] = gate.target;
}

/* A root gets a gate of its own even if it also serves as an inner node. */
static void wire_answer(Wiring *wiring, int plane)
{
    Gate gate = gate_for(wiring, wiring->diagram->roots[plane]);
    gate.target = (uint16_t)circuit_cell_place(plane, 4);
    wiring->circuit->gates[wiring->circuit->gate_count++] = gate;
}

static void count_uses(Wiring *wiring, uint32_t node)
{
    if (node < FIRST_NODE)
        return;
    Decision decision = diagram_node(wiring->diagram, node);

    if (!wiring->uses[decision.if_clear]++)
        count_uses(wiring, decision.if_clear);
    if (!wiring->uses[decision.if_set]++)
        count_uses(wiring, decision.if_set);
}

static Circuit *wire_all(const Truth *truth, const Diagram *diagram, int planes)
{
    Circuit *circuit =
        calloc(1, sizeof *circuit + (diagram->nodes.count + MAX_TABLED_PLANES) * sizeof(Gate));
    if (!circuit)
        return NULL;
    circuit->planes = planes;
    circuit->tally_count = truth->is_tallied ? truth->digits - 1 : 0;
    memcpy(circuit->tallies, truth->tallies, sizeof circuit->tallies);

    Wiring wiring = {truth, diagram, circuit,
                     .first_unused = circuit_count_place(circuit->tally_count, 0)};
    for (int p = 0; p < planes; p++)
        count_uses(&wiring, diagram->roots[p]);
    for (int p = 0; p < planes; p++)
        wire_answer(&wiring, p);
    if (wiring.first_unused <= SCRATCH_VECTORS)
        return circuit;
    free(circuit);
    return NULL;
}

/* Bit n of `answers` is for n neighbours. */
static CountGate count_gate(unsigned answers)
{
    return (CountGate){(uint8_t)answers, (answers ^ answers >> 8) & 1 ? UINT64_MAX : 0};
}

static Circuit *wire_life_like(const Truth *truth)
{
    unsigned answers[2] = {0};
    for (int i = 0; i < 2 * COUNT_RADIX; i++)
        answers[i % 2] |= (unsigned)truth->answers[i] << i / 2;
    Circuit *circuit = malloc(sizeof *circuit);
    if (circuit)
        *circuit = (Circuit){.planes = 1,
                             .tally_count = 1,
                             .is_life_like = true,
                             .birth = count_gate(answers[0]),
                             .survival_differs = count_gate(answers[0] ^ answers[1])};
    return circuit;
}

Circuit *circuit_new(const LifeRule *rule)
{
    Truth truth;
    Diagram diagram;
    if (rule->states > MAX_TABLED_STATES || !truth_of(rule, &truth))
        return NULL;
    Circuit *circuit = NULL;
    if (rule->states == 2 && truth.is_tallied && truth.digits == 2) {
        circuit = wire_life_like(&truth);
    } else if (diagram_make(&diagram, &truth, MAX_GATES)) {
        circuit = wire_all(&truth, &diagram, bit_length(rule->states - 1));
        diagram_free(&diagram);
    }
    free(truth.answers);
    return circuit;
}
