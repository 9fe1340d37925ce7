/* The period with which a population has been repeating of late. */
#pragma once

#include "core/base/basics.h"

/* The shortest from `least` to `most` that has held for two of its turns, and for `span` readings,
 * up to `readings[now]`; or 0. */
static inline int64_t rhythm_find(const uint32_t *readings, int64_t now, int64_t least,
                                  int64_t most, int64_t span)
{
    const uint32_t *last = &readings[now];
    for (int64_t rhythm = least; rhythm <= MIN(most, now / 3 + 1); rhythm++) {
        int64_t needed = MAX(2 * rhythm, span), same = 0;
        while (same < needed && same + rhythm <= now && last[-same] == last[-same - rhythm])
            same++;
        if (same == needed)
            return rhythm;
    }
    return 0;
}
