/* A box that moves at a steady speed, and holds an object and all that can feel it. */
#pragma once

#include "core/analysis/object.h"

typedef struct {
    double low[2], high[2], speed[2]; /* along x and y, in the object's first phase */
} Envelope;

Envelope envelope_of(const Object *object, int reach);

static inline Envelope envelope_move(Envelope it, double dx, double dy)
{
    return (Envelope){{it.low[0] + dx, it.low[1] + dy},
                      {it.high[0] + dx, it.high[1] + dy},
                      {it.speed[0], it.speed[1]}};
}

/* Whether two overlap, now or at any later time. */
static inline bool envelopes_meet(const Envelope *a, const Envelope *b)
{
    double from = 0, until = 1e300;
    for (int axis = 0; axis < 2; axis++) {
        double speed = a->speed[axis] - b->speed[axis], near = b->low[axis] - a->high[axis],
               far = b->high[axis] - a->low[axis];
        if (speed == 0 && (near > 0 || far < 0))
            return false;
        if (speed != 0) {
            from = MAX(from, (speed > 0 ? near : far) / speed);
            until = MIN(until, (speed > 0 ? far : near) / speed);
        }
    }
    return from <= until;
}
