#include "core/analysis/envelope.h"

#include <math.h>

Envelope envelope_of(const Object *object, int reach)
{
    double feel = reach + 0.01;
    Envelope it = {
        {INFINITY, INFINITY},
        {-INFINITY, -INFINITY},
        {(double)object->dx / (double)object->period, (double)object->dy / (double)object->period}};
    for (int64_t time = 0; time < object->period; time++) {
        Area bounds = cells_bounds(&object->phases[time]);
        for (int axis = 0; axis < 2; axis++) {
            it.low[axis] = fmin(it.low[axis], (double)(axis ? bounds.top : bounds.left) - feel -
                                                  it.speed[axis] * (double)time);
            it.high[axis] = fmax(it.high[axis], (double)(axis ? bounds.bottom : bounds.right) +
                                                    feel - it.speed[axis] * (double)time);
        }
    }
    return it;
}
