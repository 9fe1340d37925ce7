#include "core/rule/compile/diagram.h"

#include "core/base/basics.h"

/* Stands for inputs that cannot occur, so that any node will do. */
#define NODE_ANY UINT32_MAX

/* How many answers may be looked up in the search for a good order of the bits. */
enum { SEARCH_EFFORT = 1 << 18, MAX_TRIES = 300 };

typedef struct {
    struct {
        uint8_t digit, bit;
    } bits[9 * BITS_A_DIGIT]; /* from the root down */
    int count;
} Order;

typedef struct {
    const Truth *truth;
    const Order *order;
    size_t strides[9];
    int values[9]; /* of the digits, as far as they are decided */
    Diagram *diagram;
    size_t limit, lookups;
    bool failed;
} Builder;

typedef struct {
    uint32_t node[MAX_TABLED_PLANES];
} Nodes;

static uint32_t decide(Builder *builder, int depth, uint32_t if_clear, uint32_t if_set)
{
    if (if_clear == if_set || if_set == NODE_ANY)
        return if_clear;
    if (if_clear == NODE_ANY)
        return if_set;
    Key key = {
        {builder->order->bits[depth].digit, builder->order->bits[depth].bit, if_clear, if_set}};
    int64_t number = interner_add(&builder->diagram->nodes, key);
    builder->failed |= number == INTERNER_NONE || builder->diagram->nodes.count > builder->limit;
    return (uint32_t)(FIRST_NODE + number);
}

static Nodes build(Builder *builder, int depth, size_t index)
{
    Nodes nodes;
    if (depth == builder->order->count || builder->failed) {
        uint32_t answer = builder->truth->answers[index];
        for (int p = 0; p < MAX_TABLED_PLANES; p++)
            nodes.node[p] = answer == ANY_ANSWER ? NODE_ANY : answer >> p & 1;
        builder->lookups++;
        return nodes;
    }
    int digit = builder->order->bits[depth].digit, weight = 1 << builder->order->bits[depth].bit;
    nodes = build(builder, depth + 1, index);
    if (builder->values[digit] + weight >= builder->truth->radix[digit])
        return nodes;
    builder->values[digit] += weight;
    Nodes if_set = build(builder, depth + 1, index + (size_t)weight * builder->strides[digit]);
    builder->values[digit] -= weight;
    for (int p = 0; p < MAX_TABLED_PLANES; p++)
        nodes.node[p] = decide(builder, depth, nodes.node[p], if_set.node[p]);
    return nodes;
}

static bool build_in_order(Diagram *diagram, const Truth *truth, const Order *order, size_t limit,
                           size_t *effort)
{
    *diagram = (Diagram){0};
    Builder builder = {truth, order, .strides = {1}, .diagram = diagram, .limit = limit};
    for (int digit = 1; digit < truth->digits; digit++)
        builder.strides[digit] = builder.strides[digit - 1] * (size_t)truth->radix[digit - 1];
    Nodes roots = build(&builder, 0, 0);
    for (int p = 0; p < MAX_TABLED_PLANES; p++)
        diagram->roots[p] = roots.node[p];
    *effort += builder.lookups;
    if (builder.failed)
        diagram_free(diagram);
    return !builder.failed;
}

static Order natural_order(const Truth *truth)
{
    Order order = {0};
    for (int digit = truth->digits; digit-- > 0;)
        for (int bit = 0; (truth->radix[digit] - 1) >> bit; bit++, order.count++) {
            order.bits[order.count].digit = (uint8_t)digit;
            order.bits[order.count].bit = (uint8_t)bit;
        }
    return order;
}

/* The size depends on the order of the bits. Swap two, and keep the swap unless it is worse. */
bool diagram_make(Diagram *diagram, const Truth *truth, size_t limit)
{
    Order best = natural_order(truth);
    size_t effort = 0;
    if (!build_in_order(diagram, truth, &best, limit, &effort))
        return false;
    uint64_t random = 0;
    for (int tries = 0; best.count > 1 && tries < MAX_TRIES && effort < SEARCH_EFFORT; tries++) {
        Order order = best;
        uint64_t a = random_next(&random) % (uint64_t)order.count;
        uint64_t b = random_next(&random) % (uint64_t)order.count;
        order.bits[a] = best.bits[b];
        order.bits[b] = best.bits[a];
        Diagram other;
        if (build_in_order(&other, truth, &order, diagram->nodes.count, &effort)) {
            diagram_free(diagram);
            *diagram = other;
            best = order;
        }
    }
    return true;
}

void diagram_free(Diagram *diagram)
{
    interner_free(&diagram->nodes);
}
