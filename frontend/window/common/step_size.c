#include "frontend/window/common/step_size.h"

#include "core/base/str.h"
#include "core/game/game.h"

int64_t step_size_next(int64_t step, int direction)
{
    if (direction > 0)
        return step <= MAX_STEP / 2 ? 2 * step : step;
    return step % 2 ? INT64_C(1) << (bit_length((uint64_t)step) - 1) : step / 2;
}

NumberText step_size_text(int64_t step)
{
    NumberText text = number_plain(step);
    for (int base = 2; step >= 100000 && base <= 10; base += 8) {
        int64_t rest = step;
        int exponent = 0;
        for (; rest % base == 0; rest /= base)
            exponent++;
        if (rest == 1)
            str_format(text.text, sizeof text.text, "%d^%d", base, exponent);
    }
    return text;
}

bool step_size_parse(const char *text, int64_t *step, Error *problem)
{
    return (number_parse(text, step) && *step >= 1 && *step <= MAX_STEP) ||
           fail(problem, "A step is a whole number of rounds from 1 to 2^48, such as 30 or 8^3");
}
