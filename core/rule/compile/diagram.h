/* A truth table as a binary decision diagram: a node looks at one bit of one digit, and hands over
 * to one of two other nodes. No two nodes are the same, and none has the same node on both sides.
 */
#pragma once

#include "core/base/interner.h"
#include "core/rule/compile/truth.h"

enum { MAX_TABLED_PLANES = 3, BITS_A_DIGIT = 4 };

/* Nodes are numbered after these two, each higher than those that it hands over to. */
enum { NODE_FALSE, NODE_TRUE, FIRST_NODE };

typedef struct {
    uint32_t digit, bit;
    uint32_t if_clear, if_set;
} Decision;

typedef struct {
    Interner nodes;
    uint32_t roots[MAX_TABLED_PLANES]; /* one for each bit of the answer */
} Diagram;

/* False if it would have more than `limit` nodes, or there is no memory. */
bool diagram_make(Diagram *diagram, const Truth *truth, size_t limit);
void diagram_free(Diagram *diagram);

static inline Decision diagram_node(const Diagram *diagram, uint32_t node)
{
    const uint32_t *part = diagram->nodes.keys[node - FIRST_NODE].part;
    return (Decision){part[0], part[1], part[2], part[3]};
}
