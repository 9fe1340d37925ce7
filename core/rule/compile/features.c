#include "core/rule/compile/features.h"

enum { NW, N, NE, W, E = 5, SW, S, SE };

void features_offer_cells(Draft *draft)
{
    for (int cell = 0; cell < 9; cell++)
        for (int sight = 0; sight < draft->cases->sight_count; sight++)
            if (draft->cases->neighbours >> cell & 1)
                draft_offer(draft, wire_of_sight(sight, cell));
}

/* Adds up bits of one weight, three at a time, and then their carries in the same way. */
static void add_up(Draft *draft, Wire *bits, int count)
{
    Wire carries[8];
    int carry_count = 0;
    for (; count > 1; count--) {
        Wire a = bits[0], b = bits[1], sum = draft_add(draft, GATE_XOR, a, b);
        Wire carry = draft_add(draft, GATE_AND, a, b);
        int taken = count > 2 ? 3 : 2;
        if (taken == 3) {
            carry = draft_add(draft, GATE_OR, carry, draft_add(draft, GATE_AND, sum, bits[2]));
            sum = draft_add(draft, GATE_XOR, sum, bits[2]);
        }
        memmove(bits, bits + taken, (size_t)(count - taken) * sizeof *bits);
        count -= taken - 2;
        bits[count - 2] = sum;
        carries[carry_count++] = carry;
    }
    if (!count)
        return;
    draft_offer(draft, bits[0]);
    add_up(draft, carries, carry_count);
}

void features_offer_counts(Draft *draft)
{
    for (int sight = 0; sight < draft->cases->sight_count; sight++) {
        Wire bits[8];
        int count = 0;
        for (int cell = 0; cell < 9; cell++)
            if (draft->cases->neighbours >> cell & 1)
                bits[count++] = wire_of_sight(sight, cell);
        add_up(draft, bits, count);
    }
}

static Wire offer(Draft *draft, GateKind kind, Wire a, Wire b)
{
    return draft_offer(draft, draft_add(draft, kind, a, b));
}

typedef struct {
    Wire ones, twos, fours;
} Four;

/* Of the four edges or the four corners, in their order around the middle. */
static Four count_ring(Draft *draft, const Wire ring[4])
{
    Wire odd[2], both[2];
    for (int i = 0; i < 2; i++) {
        odd[i] = offer(draft, GATE_XOR, ring[i], ring[i + 2]);
        both[i] = offer(draft, GATE_AND, ring[i], ring[i + 2]);
    }
    Wire adjacent = offer(draft, GATE_AND, odd[0], odd[1]);
    Wire opposite = offer(draft, GATE_XOR, both[0], both[1]);
    return (Four){offer(draft, GATE_XOR, odd[0], odd[1]), offer(draft, GATE_OR, adjacent, opposite),
                  offer(draft, GATE_AND, both[0], both[1])};
}

static void add_rings(Draft *draft, Four a, Four b)
{
    Wire carry = offer(draft, GATE_AND, a.ones, b.ones);
    Wire twos = offer(draft, GATE_XOR, a.twos, b.twos);
    Wire fours = offer(draft, GATE_OR, offer(draft, GATE_AND, a.twos, b.twos),
                       offer(draft, GATE_AND, twos, carry));
    offer(draft, GATE_XOR, a.ones, b.ones);
    offer(draft, GATE_XOR, twos, carry);
    offer(draft, GATE_OR, fours, offer(draft, GATE_XOR, a.fours, b.fours));
}

static void combine_four(Draft *draft, GateKind kind, const Wire four[4])
{
    offer(draft, kind, offer(draft, kind, four[0], four[2]), offer(draft, kind, four[1], four[3]));
}

void features_offer_shapes(Draft *draft)
{
    static const int edge_cells[] = {N, E, S, W}, corner_cells[] = {NE, SE, SW, NW};
    for (int sight = 0; sight < draft->cases->sight_count; sight++) {
        Wire edges[4], corners[4], beside_one[4], between_two[4];
        for (int i = 0; i < 4; i++) {
            edges[i] = wire_of_sight(sight, edge_cells[i]);
            corners[i] = wire_of_sight(sight, corner_cells[i]);
        }
        Four edge_count = count_ring(draft, edges);
        add_rings(draft, edge_count, count_ring(draft, corners));
        for (int i = 0; i < 4; i++) {
            Wire before = edges[i], after = edges[(i + 1) % 4];
            beside_one[i] =
                offer(draft, GATE_AND, corners[i], offer(draft, GATE_XOR, before, after));
            between_two[i] =
                offer(draft, GATE_AND, corners[i], offer(draft, GATE_AND, before, after));
        }
        combine_four(draft, GATE_OR, beside_one);
        combine_four(draft, GATE_XOR, beside_one);
        combine_four(draft, GATE_OR, between_two);

        /* Between two opposite edges, two corners may share a row or a column. */
        offer(draft, GATE_XOR, edges[0], offer(draft, GATE_XOR, corners[0], corners[3]));
    }
}
