/* Gates that are being put together, with what each wire carries in each of a rule's cases. */
#pragma once

#include "core/rule/compile/cases.h"

/* A set of cases has a bit for each, in `words` words. */
typedef struct {
    const Cases *cases;
    Gates gates;
    size_t words;
    uint64_t *sets; /* by wire, the cases in which it is set */

    /* The wires that may be built on. Where the cases are tallies, a single neighbour may not. */
    Wire offers[MAX_WIRES];
    int offer_count;
    bool is_used[MAX_WIRES]; /* an answer depends on it already, so it costs nothing more */
    bool is_full;            /* a gate did not fit, and the draft is of no use */
} Draft;

/* False if there is no memory. Free it even then. */
bool draft_init(Draft *draft, const Cases *cases);
void draft_free(Draft *draft);

/* Takes out all gates, and offers only the bits of the cell's own state. */
void draft_clear(Draft *draft);

static inline uint64_t *draft_set(const Draft *draft, Wire wire)
{
    return draft->sets + wire * draft->words;
}

Wire draft_add(Draft *draft, GateKind kind, Wire a, Wire b);
Wire draft_offer(Draft *draft, Wire wire);

/* Counts a wire as used, with all that it depends on. */
Wire draft_use(Draft *draft, Wire wire);

/* How many more gates would be used with this wire. One that is reached twice counts twice. */
int draft_price(const Draft *draft, Wire wire);

/* The gates that the answers depend on, each as late as it can be, so that few wires are live. */
Gates draft_finish(const Draft *draft);
