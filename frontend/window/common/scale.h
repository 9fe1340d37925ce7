/* How the positions of a slider map to the values of a parameter. */
#pragma once

#include "core/base/number.h"

typedef struct {
    double least, most;
    double floor; /* if not 0 it is logarithmic from here up, and only position 0 may be less */
    bool is_whole;
    int positions;
} Scale;

/* It is logarithmic if the values span two powers of ten, or if they start at 0 and the usual one
 * would be lost against that end. */
Scale scale_for(double least, double most, double usual, bool is_whole);

/* A value has no more digits than tell it from its neighbours. */
double scale_value(Scale scale, int position);
int scale_position(Scale scale, double value);

/* "0.000006": as short as gives the same float, and without an exponent where that fits. */
NumberText scale_text(double value);

/* As number_parse_real, with a sign or an exponent. */
bool scale_parse(const char *text, double *value);
