#include "frontend/window/common/speed.h"

#include "config/settings.h"
#include "core/base/str.h"

static const double steps[] = {1,  2,  3,   5,   8,   10,   15,   20,
                               30, 60, 120, 250, 500, 1000, 5000, SPEED_MAX};

int speed_last_position(void)
{
    return LENGTH(steps) - 1;
}

int speed_position(double speed)
{
    if (speed == SPEED_MAX)
        return speed_last_position();
    int position = 0;
    while (position + 1 < speed_last_position() &&
           steps[position] * steps[position + 1] < speed * speed)
        position++;
    return position;
}

double speed_at(int position)
{
    return steps[CLAMP(position, 0, speed_last_position())];
}

NumberText speed_text(double speed)
{
    NumberText words = {"max"};
    if (speed >= 10000)
        str_format(words.text, sizeof words.text, "%s / s", number_short(speed).text);
    else if (speed != SPEED_MAX)
        str_format(words.text, sizeof words.text, "%g / s", speed);
    return words;
}
