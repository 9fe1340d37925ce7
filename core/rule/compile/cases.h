/* Every neighbourhood that a plain rule tells apart, with its answer. */
#pragma once

#include "core/rule/compile/gates.h"
#include "core/rule/sheet/law.h"

/* With more states, there are too many neighbourhoods to ask about all of them. */
enum { MAX_TABLED_STATES = 5 };

typedef struct {
    uint8_t cells[9], answer;
} Case;

typedef struct {
    int states, sight_count;
    uint8_t sights[MAX_SIGHTS];
    unsigned neighbours; /* a bit for each cell of the 3 x 3 block that matters, but the middle */
    bool is_tallied;     /* it matters only how many of those are in each sight's state */
    Case *list;
    size_t count;
} Cases;

/* Asks about every neighbourhood; or, of a rule that goes by its sum alone, about every one that
 * could make a difference. False if there are too many, or there is no memory. Otherwise the caller
 * frees the list. */
bool cases_find(Cases *cases, const Law *law);
