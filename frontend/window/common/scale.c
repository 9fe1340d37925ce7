#include "frontend/window/common/scale.h"

#include "core/base/str.h"

#include <math.h>
#include <stdlib.h>

enum { POSITIONS = 250 };

Scale scale_for(double least, double most, double usual, bool is_whole)
{
    Scale scale = {least, most, .is_whole = is_whole, .positions = POSITIONS};
    if (least > 0 && most >= 100 * least)
        scale.floor = least;
    else if (least == 0 && usual > 0 && most >= 25 * usual)
        scale.floor = is_whole ? 1 : usual / 100;
    if (is_whole && most - least < POSITIONS && scale.floor == 0)
        scale.positions = MAX((int)(most - least), 1);
    return scale;
}

static double exact_value(Scale scale, double share)
{
    return scale.floor > 0 ? scale.floor * pow(scale.most / scale.floor, share)
                           : scale.least + share * (scale.most - scale.least);
}

double scale_value(Scale scale, int position)
{
    if (position <= 0 || position >= scale.positions || scale.most <= scale.least)
        return position <= 0 ? scale.least : scale.most;
    double value = exact_value(scale, (double)position / scale.positions);
    double step = exact_value(scale, (position + 1.0) / scale.positions) - value;
    double unit = MAX(pow(10, floor(log10(step))), scale.is_whole);
    return CLAMP(round(value / unit) * unit, scale.least, scale.most);
}

int scale_position(Scale scale, double value)
{
    if (value <= MAX(scale.least, scale.floor > 0 ? scale.floor : scale.least))
        return 0;
    double share = scale.floor > 0 ? log(value / scale.floor) / log(scale.most / scale.floor)
                                   : (value - scale.least) / (scale.most - scale.least);
    return (int)lround(MIN(share, 1) * scale.positions);
}

NumberText scale_text(double value)
{
    NumberText words;
    for (int decimals = 0; decimals <= 9 && fabs(value) < 1e9; decimals++) {
        str_format(words.text, sizeof words.text, "%.*f", decimals, value);
        if (strtof(words.text, NULL) == (float)value)
            return words;
    }
    str_format(words.text, sizeof words.text, "%.6g", value);
    return words;
}

bool scale_parse(const char *text, double *value)
{
    char *end;
    *value = strtod(text, &end);
    if (end > text && !*end)
        return fabs(*value) < HUGE_VAL;
    if (!number_parse_real(text + (*text == '-' || *text == '+'), value))
        return false;
    *value = *text == '-' ? -*value : *value;
    return true;
}
